import { type Ability, type PrintedAbility, suspended } from '@uhrwerk/engine/cards';
import { riders, withRiders } from '../costs/activated.ts';
import { listOf, map, oneOf, type Phrase, phrase, rule, several } from '../language/index.ts';
import { numeral } from '../nouns/index.ts';
import { priced } from './priced.ts';
import { printedOnly, wholeLine } from './printed.ts';
import { describing, typeBefore } from './qualities.ts';
import { NUMBERED_KEYWORDS, PLAIN_KEYWORDS, PRICED_KEYWORDS } from './tables.ts';

export { readWithKeywords } from './whole-face.ts';

/** What follows "with" or "loses": the `keyword` of the abilities in question. */
export const keywordName: Phrase<string> = rule(() => {
  const tabled = Object.keys({ ...PLAIN_KEYWORDS, ...NUMBERED_KEYWORDS, ...PRICED_KEYWORDS });
  // A multikicker cost is a kicker cost (702.33c), and a megamorph cost a morph cost (702.37b).
  const names = [...tabled, 'suspend', 'awaken'].filter((name) => name !== 'kicker' && name !== 'megamorph');
  return [
    oneOf(Object.fromEntries(names.map((name) => [name, name]))),
    oneOf({ '(a morph ability|morph abilities)': 'morph', '(a cycling ability|cycling abilities)': 'cycling' }),
    map(typeBefore('walk'), (type) => `${type.toLowerCase()}walk`),
  ];
});

const flat = (each: readonly PrintedAbility[]): readonly Ability[] => each.flat();

const grantable: Phrase<PrintedAbility> = rule<PrintedAbility>(() => [
  oneOf(PLAIN_KEYWORDS),
  phrase`${oneOf(NUMBERED_KEYWORDS)} ${numeral}`.to((keyword, number) => keyword(number)),
  phrase`suspend`.as(suspended),
  describing,
  priced,
]);

/** One keyword with its parameters. */
export const keyword: Phrase<readonly Ability[]> = rule(() => [map(grantable, (abilities) => flat([abilities]))]);

/** After "has", "gains" or a token's "with". */
export const keywords: Phrase<readonly Ability[]> = rule(() => [map(listOf(grantable, 'and'), flat)]);

export const keywordLine: Phrase<readonly Ability[]> = rule(() => [
  phrase`${several(
    rule(() => [grantable, printedOnly]),
    '(,|;)',
  )} ${riders}`.to((each, said, context) => {
    const [first, ...others] = flat(each);
    if (!said) return flat(each);
    return first?.kind === 'activated' ? [withRiders(first, said), ...others] : context.refuse('no activated ability');
  }),
  wholeLine,
]);
