import {
  anyOf,
  attacking,
  blocking,
  bound,
  CARD_TYPES,
  type Color,
  type Comparison,
  controllerOf,
  described,
  type Filter,
  isSuspended,
  kicked,
  non,
  SUPERTYPES,
  tapped,
  untapped,
} from '@uhrwerk/engine/cards';
import { keywordName } from '../keywords/index.ts';
import { listOf, map, oneOf, optional, type Phrase, phrase, rule, series, token } from '../language/index.ts';
import { comparison } from './amounts.ts';
import { numeral, plus, size } from './numbers.ts';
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

const hosting = (subtype: string): Filter => ({ bearing: { subtype } });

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
    unblocked: { status: 'unblocked' },
    enchanted: hosting('Aura'),
    equipped: hosting('Equipment'),
    // 700.9
    modified: anyOf(withCounters(undefined, { atLeast: 1 }), hosting('Equipment'), {
      bearing: { subtype: 'Aura', controller: controllerOf(bound('it')) },
    }),
    kicked,
    monstrous: { marked: 'monstrous' },
    suspended: isSuspended,
    renowned: { marked: 'renowned' },
    'double-faced': anyOf({ layout: 'transform' }, { layout: 'modal' }),
    suspected: { marked: 'suspected' },
    saddled: { marked: 'saddled' },
    'face-up': non({ status: 'faceDown' }),
    'face down': { status: 'faceDown' },
    'face-down': { status: 'faceDown' },
    colorless: { colorCount: { equals: 0 } },
    monocolored: { colorCount: { equals: 1 } },
    multicolored: { colorCount: { atLeast: 2 } },
    historic: anyOf({ type: 'artifact' }, { supertype: 'legendary' }, { subtype: 'Saga' }),
  }),
  map(size, ([power, toughness]) => ({ power: { equals: power }, toughness: { equals: toughness } })),
]);

/** "Red", "nonland", "attacking or blocking". */
export const adjective: Phrase<Filter> = rule(() => [
  plainAdjective,
  map(series(plainAdjective, '(or|and/or)'), either),
]);

export const measure = oneOf({ power: 'power', toughness: 'toughness', 'mana value[s]': 'manaValue' });

const withCounters = (counter: string | undefined, wanted: Comparison): Filter => ({
  if: { kind: 'compare', amount: { kind: 'counters', counter, of: bound('it') }, ...wanted },
});

/** What follows "with". */
export const feature: Phrase<Filter> = rule<Filter>(() => [
  map(listOf(keywordName, 'or'), (names) => either(names.map((keyword) => ({ keyword })))),
  map(series(keywordName, 'and'), (names) => described(...names.map((keyword) => ({ keyword })))),
  phrase`${measure} ${comparison}`.to((key, wanted) => ({ [key]: wanted })),
  phrase`an Adventure`.as({ layout: 'adventure' }),
  phrase`a single target`.as({
    if: { kind: 'compare', amount: { kind: 'count', of: { kind: 'targetsOf', of: bound('it') } }, equals: 1 },
  }),
  phrase`{X} in (its|their) mana cost[s]`.as({
    if: { kind: 'compare', amount: { kind: 'symbols', colors: ['X'], of: bound('it') }, atLeast: 1 },
  }),
  phrase`[an] ${oneOf({ even: 0, odd: 1 })} mana value[s]`.to((rest) => {
    const amount = { kind: 'manaValue', of: bound('it') } as const;
    const half = { kind: 'quotient', of: amount, by: 2, round: 'down' } as const;
    return { if: { kind: 'compare', amount, equals: plus(half, half, rest) } };
  }),
  phrase`power or toughness ${comparison}`.to((wanted) => anyOf({ power: wanted }, { toughness: wanted })),
  phrase`[a|an|one or more] ${counterName} counter[s] on (it|them)`.to((counter) => ({ counter })),
  phrase`no ${counterName} counters on (it|them)`.to((counter) => non({ counter })),
  phrase`(a counter|counters|one or more counters) on (it|them)`.as(withCounters(undefined, { atLeast: 1 })),
  phrase`no counters on (it|them)`.as(withCounters(undefined, { equals: 0 })),
  phrase`${comparison} ${optional(counterName)} counters on (it|them)`.to((wanted, counter) =>
    withCounters(counter, wanted),
  ),
  phrase`${measure} ${series(numeral, 'or')}`.to((key, values) =>
    either(values.map((equals) => ({ [key]: { equals } }))),
  ),
  phrase`total power and toughness ${comparison}`.to((wanted) => ({
    if: {
      kind: 'compare',
      amount: plus({ kind: 'power', of: bound('it') }, { kind: 'toughness', of: bound('it') }),
      ...wanted,
    },
  })),
]);
