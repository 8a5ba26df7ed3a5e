import {
  anyOf,
  attacking,
  blocking,
  CARD_TYPES,
  type Color,
  described,
  type Filter,
  non,
  SUPERTYPES,
  tapped,
  untapped,
} from '@uhrwerk/engine/cards';
import { keywordName } from '../keywords/index.ts';
import { listOf, map, oneOf, type Phrase, phrase, rule, series, token } from '../language/index.ts';
import { comparison } from './amounts.ts';
import { COLOR_WORDS, color, counterName, subtypeNamed, supertype } from './vocabulary.ts';

export const aToken: Filter = { status: 'token' };

/** Any one of them, with no `anyOf` around a single one. */
export const either = (filters: readonly Filter[]): Filter =>
  filters.length === 1 ? (filters[0] as Filter) : anyOf(...filters);

function negated(text: string, word: string): Filter | undefined {
  if (!word.startsWith('non')) return undefined;
  const rest = word.slice(3);
  const subtype = subtypeNamed(text.slice(4))?.name;
  const type = CARD_TYPES.find((each) => each === rest);
  const above = SUPERTYPES.find((each) => each === rest);
  if (subtype) return non({ subtype });
  if (type) return non({ type });
  if (above) return non({ supertype: above });
  if (Object.hasOwn(COLOR_WORDS, rest)) return non({ color: COLOR_WORDS[rest as 'red'] as Color });
  if (rest === 'attacking' || rest === 'blocking' || rest === 'token') return non({ status: rest });
  return undefined;
}

const plainAdjective: Phrase<Filter> = rule<Filter>(() => [
  map(color, (each) => ({ color: each })),
  map(supertype, (each) => ({ supertype: each })),
  token(negated),
  oneOf<Filter>({
    tapped,
    untapped,
    attacking,
    blocking,
    blocked: { status: 'blocked' },
    'face-down': { status: 'faceDown' },
    colorless: { colorCount: { equals: 0 } },
    monocolored: { colorCount: { equals: 1 } },
    multicolored: { colorCount: { atLeast: 2 } },
    historic: anyOf({ type: 'artifact' }, { supertype: 'legendary' }, { subtype: 'Saga' }),
  }),
]);

/** "Red", "nonland", "attacking or blocking". */
export const adjective: Phrase<Filter> = rule(() => [
  plainAdjective,
  map(series(plainAdjective, '(or|and/or)'), either),
]);

export const measure = oneOf({ power: 'power', toughness: 'toughness', 'mana value': 'manaValue' });

/** What follows "with". */
export const feature: Phrase<Filter> = rule<Filter>(() => [
  map(listOf(keywordName, 'or'), (names) => either(names.map((keyword) => ({ keyword })))),
  map(series(keywordName, 'and'), (names) => described(...names.map((keyword) => ({ keyword })))),
  phrase`${measure} ${comparison}`.to((key, wanted) => ({ [key]: wanted })),
  phrase`power or toughness ${comparison}`.to((wanted) => anyOf({ power: wanted }, { toughness: wanted })),
  phrase`[a|an|one or more] ${counterName} counter[s] on (it|them)`.to((counter) => ({ counter })),
  phrase`no ${counterName} counters on (it|them)`.to((counter) => non({ counter })),
]);
