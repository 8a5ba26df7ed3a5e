import type { CardRecord, CardSource } from '@uhrwerk/engine';
import { combineSources } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { mergeRecords, Pool } from '@uhrwerk/oracle/sources';

/** The cards that this browser has, beside the starter cards. */
export interface Holdings {
  /** Downloaded, or read from files. */
  readonly user: Pool | undefined;
  readonly served: Pool | undefined;
  /** Typed by the user. */
  readonly own: readonly CardRecord[];
  /** Asked of Scryfall, one by one. */
  readonly lookedUp: readonly CardRecord[];
}

export const NO_HOLDINGS: Holdings = { user: undefined, served: undefined, own: [], lookedUp: [] };

/** A pool keeps its compiled cards and its table of names while others come and go. */
const compiled = new WeakMap<Pool, CardSource>();

/** The compiler is loaded only when there is something to compile. */
export async function cardsIn({ user, served, own, lookedUp }: Holdings): Promise<CardSource> {
  const large = [served, user].filter((pool) => pool !== undefined);
  if (large.length + own.length + lookedUp.length === 0) return starterCards;
  const { poolCards } = await import('@uhrwerk/oracle');
  const cardsOf = (pool: Pool) => compiled.get(pool) ?? (compiled.set(pool, poolCards(pool)).get(pool) as CardSource);
  // Scryfall's answer adds a rarity, a picture or rulings to what the pools say of a card.
  const inPools = lookedUp.flatMap(({ name }) => large.flatMap((pool) => pool.record(name) ?? []));
  const completed = Pool.of(mergeRecords(inPools, lookedUp));
  return combineSources(
    starterCards,
    ...[Pool.of(own), completed, ...large].filter(({ size }) => size > 0).map(cardsOf),
  );
}

/** How many different cards the pools have. */
export const poolSize = ({ user, served }: Holdings): number =>
  new Set([user, served].flatMap((pool) => pool?.cardNames ?? [])).size;
