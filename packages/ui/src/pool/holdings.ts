import type { CardRecord, CardSource } from '@uhrwerk/engine';
import { combineSources } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { Pool } from '@uhrwerk/oracle/sources';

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

/** The compiler is loaded only when there is something to compile. */
export async function cardsIn({ user, served, own, lookedUp }: Holdings): Promise<CardSource> {
  const pools = [served, user, Pool.of(lookedUp)].filter((pool) => pool !== undefined);
  if (own.length === 0 && pools.every(({ size }) => size === 0)) return starterCards;
  const { poolCards } = await import('@uhrwerk/oracle');
  return combineSources(starterCards, poolCards(Pool.of(own)), poolCards(...pools));
}

/** How many different cards the pools have. */
export const poolSize = ({ user, served }: Holdings): number =>
  new Set([user, served].flatMap((pool) => pool?.cardNames ?? [])).size;
