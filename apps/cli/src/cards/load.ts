import { existsSync } from 'node:fs';
import type { CardSource } from '@uhrwerk/engine';
import { type CardNames, combineSources, lazyCardSource, nameTable } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import type { Pool } from '@uhrwerk/oracle/sources';
import { recordsOf, type Scenario } from '@uhrwerk/scenario/run';
import { fetchedPool } from './cache.ts';

export interface CardOptions {
  readonly cards?: string | undefined;
  readonly names?: string | undefined;
}

export interface Loaded {
  readonly cards: CardSource;
  readonly pool: Pool | undefined;
}

export const NO_POOL = 'Only the starter cards are known. Give --cards POOL, or run "uhrwerk cards fetch" once.';

// Without a pool, neither the readers nor the compiler are loaded.
const files = () => import('./pool-file.ts');
const compiler = () => import('@uhrwerk/oracle');

/** The pool that was given, or else the one that was fetched. */
export async function poolOf({ cards: file }: CardOptions): Promise<Pool | undefined> {
  if (file === undefined && !existsSync(fetchedPool())) return undefined;
  return (await files()).loadPool(file ?? fetchedPool());
}

/** The cards of every command: the starter cards, then the pool's. */
export async function loadCards(options: CardOptions): Promise<Loaded> {
  const pool = await poolOf(options);
  const cards = pool ? combineSources(starterCards, (await compiler()).poolCards(pool)) : starterCards;
  if (options.names === undefined) return { cards, pool };

  const printed = await (await files()).loadPrintedNames(options.names);
  const isKnown = ({ name }: CardNames) => pool?.has(name) || starterCards.get(name);
  const names = () => nameTable(Array.from(printed, ([name, aliases]) => ({ name, aliases })).filter(isKnown));
  return { cards: combineSources(cards, lazyCardSource(cards.get, names)), pool };
}

/** With the records that a scenario brings along. */
export async function cardsFor(scenario: Scenario, cards: CardSource): Promise<CardSource> {
  const records = recordsOf(scenario);
  return records.length > 0 ? combineSources((await compiler()).recordCards(records), cards) : cards;
}
