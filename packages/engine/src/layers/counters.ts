import type { KeywordAbility, RulesKeyword } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { Counters } from '../cards/terms.ts';
import { cachedByPair } from '../mana/cached.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt, remember, takeTimestamp } from '../state/objects.ts';

const SIZE_COUNTER = /^([+-]\d+)\/([+-]\d+)$/;

/** 122.1b. */
const KEYWORD_COUNTERS: readonly string[] = [
  'deathtouch',
  'double strike',
  'first strike',
  'flying',
  'haste',
  'hexproof',
  'indestructible',
  'lifelink',
  'menace',
  'reach',
  'trample',
  'vigilance',
] satisfies RulesKeyword[];

/** 122.1a. */
export const withSizeCounters = cachedByPair((face: Face, counters: Counters): Face => {
  let { power, toughness } = face;
  if (power === null || toughness === null) return face;
  for (const [name, count] of Object.entries(counters)) {
    const size = SIZE_COUNTER.exec(name);
    power += Number(size?.[1] ?? 0) * count;
    toughness += Number(size?.[2] ?? 0) * count;
  }
  return { ...face, power, toughness };
});

export const keywordsFrom = (counters: Counters): KeywordAbility[] =>
  Object.keys(counters)
    .filter((name) => KEYWORD_COUNTERS.includes(name))
    .map((name) => ({ kind: 'keyword', keyword: name as RulesKeyword }));

/** For an object to which no effect applies. */
export const withCounters = cachedByPair((face: Face, counters: Counters): Face => {
  const [sized, keywords] = [withSizeCounters(face, counters), keywordsFrom(counters)];
  return keywords.length === 0 ? sized : { ...sized, abilities: [...face.abilities, ...keywords] };
});

/** 613.7c. */
export function stampKeywordCounter(game: Game, id: ObjectId, name: string): void {
  if (!KEYWORD_COUNTERS.includes(name)) return;
  const { counterTimestamps } = objectAt(game, id).memory;
  remember(game, id, { counterTimestamps: { ...counterTimestamps, [name]: takeTimestamp(game) } });
}
