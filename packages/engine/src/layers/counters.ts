import type { RulesKeyword } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { Counters } from '../cards/terms.ts';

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

/** What counters make of characteristics (122.1a, 122.1b). */
export function withCounters(face: Face, counters: Counters): Face {
  let { power, toughness, abilities } = face;
  for (const [name, count] of Object.entries(counters)) {
    const size = SIZE_COUNTER.exec(name);
    if (size && power !== null && toughness !== null) {
      power += Number(size[1]) * count;
      toughness += Number(size[2]) * count;
    } else if (KEYWORD_COUNTERS.includes(name)) {
      abilities = [...abilities, { kind: 'keyword', keyword: name as RulesKeyword }];
    }
  }
  return { ...face, abilities, power, toughness };
}
