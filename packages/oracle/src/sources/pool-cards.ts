import type { Card, CardSource } from '@uhrwerk/engine';
import { combineSources, lazyCardSource } from '@uhrwerk/engine/cards';
import { compileCard } from '../compile.ts';
import { mergeRecords } from './collection.ts';
import { Pool } from './pool.ts';
import { fromScryfall, type ScryfallCard } from './scryfall-card.ts';

/** The pools' cards, each compiled when it is first asked for. Later pools add to what the first says of a card. */
export function poolCards(...pools: readonly Pool[]): CardSource {
  const record = (name: string) => mergeRecords(pools.flatMap((pool) => pool.record(name) ?? []))[0];
  const compiled = new Map<string, Card>();
  function get(name: string): Card | undefined {
    const known = compiled.get(name);
    if (known) return known;
    const found = record(name);
    if (found) compiled.set(name, compileCard(found));
    return compiled.get(name);
  }
  return { ...combineSources(...pools.map((pool) => lazyCardSource(get, () => pool.names()))), get, record };
}

/** The records that a scenario brings along. Throws a `SourceError` if one is malformed. */
export const recordCards = (records: readonly ScryfallCard[]): CardSource =>
  poolCards(Pool.of(records.map(fromScryfall)));
