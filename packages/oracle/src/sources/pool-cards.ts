import type { Card, CardSource } from '@uhrwerk/engine';
import { lazyCardSource } from '@uhrwerk/engine/cards';
import { compileCard } from '../compile.ts';
import { Pool } from './pool.ts';
import { fromScryfall, type ScryfallCard } from './scryfall-card.ts';

/** A pool's cards, each compiled when it is first asked for. */
export function poolCards(pool: Pool): CardSource {
  const compiled = new Map<string, Card>();
  function get(name: string): Card | undefined {
    const known = compiled.get(name);
    if (known) return known;
    const record = pool.record(name);
    if (record) compiled.set(name, compileCard(record));
    return compiled.get(name);
  }
  return { ...lazyCardSource(get, () => pool.names()), record: (name) => pool.record(name) };
}

/** The records that a scenario brings along. Throws a `SourceError` if one is malformed. */
export const recordCards = (records: readonly ScryfallCard[]): CardSource =>
  poolCards(Pool.of(records.map(fromScryfall)));
