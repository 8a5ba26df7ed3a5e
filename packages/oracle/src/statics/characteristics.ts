import type { Ref } from '@uhrwerk/engine/cards';
import { type Amount, type Change, EVERY_CREATURE_TYPE, gets, has } from '@uhrwerk/engine/cards';
import { keywordName } from '../keywords/index.ts';
import { later, listOf, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { grantedAbilities, quotedAbility } from '../lines.ts';
import { amount, boost, cardType, forEach, number, objects, size, supertype, times } from '../nouns/index.ts';
import { copyExceptions } from './copies.ts';
import { identity } from './identity.ts';

type Changes = readonly Change[];

const ALL_ABILITIES: Change = { kind: 'removeAbilities' };

const scaledBoost: Phrase<Change> = rule<Change>(() => [
  phrase`[an additional] ${boost} ${optional(forEach)}`.to(([power, toughness], each = 1) =>
    gets(times(power, each), times(toughness, each)),
  ),
]);

/** What follows "base". */
export const baseSize: Phrase<Change> = rule<Change>(() => [
  phrase`power and toughness ${size}`.to(([power, toughness]) => ({ kind: 'setSize', power, toughness })),
  phrase`power and [base] toughness each equal to ${amount}`.to((both) => ({
    kind: 'setSize',
    power: both,
    toughness: both,
  })),
  phrase`${oneOf({ power: 'power', toughness: 'toughness' })} ${number}`.to((key, value: Amount) => ({
    kind: 'setSize',
    [key]: value,
  })),
]);

const loss: Phrase<Changes> = rule<Changes>(() => [
  phrase`all [other] abilities`.as([ALL_ABILITIES]),
  map(keywordName, (keyword) => [{ kind: 'removeAbilities', keyword }]),
  phrase`all creature types`.as([{ kind: 'setSubtypes', of: 'creature', subtypes: [] }]),
  phrase`all abilities except mana abilities`.as([{ kind: 'removeAbilities', keepsMana: true }]),
  map(quotedAbility, ([only, other], context) =>
    only?.kind === 'enchant' && !other
      ? [{ kind: 'removeAbilities', keyword: 'enchant' }]
      : context.refuse('losing which ability'),
  ),
  phrase`all land types`.as([{ kind: 'setSubtypes', of: 'land', subtypes: [] }]),
  phrase`all land types and abilities`.as([{ kind: 'setSubtypes', of: 'land', subtypes: [] }, ALL_ABILITIES]),
]);

const possession: Phrase<Changes> = rule<Changes>(() => [
  map(grantedAbilities, (abilities) => [has(abilities)]),
  phrase`base ${baseSize}`.to((change) => [change]),
  phrase`all creature types`.as([{ kind: 'addTypes', subtypes: [EVERY_CREATURE_TYPE] }]),
  phrase`all activated abilities of ${objects}`.to((of) => [{ kind: 'borrowAbilities', of }]),
]);

/** Nothing becomes a copy of itself, so "that creature" is another than the subject. */
const original: Phrase<Ref> = rule(() => [
  map(later(objects), (meaning, context) => {
    const { mentions, subject } = context;
    return context.having({ mentions: mentions.filter(({ ref }) => ref !== subject) }, meaning);
  }),
]);

const nature = oneOf({ abilities: 'abilities', 'card types': 'types', 'creature types': 'subtypes' });

const replacingTypes = (change: Change): Change =>
  change.kind === 'addTypes' && change.types?.length ? { kind: 'setTypes', types: change.types } : change;

/** A predicate that changes what its subject is (613.1). */
export const characteristic: Phrase<Changes> = rule<Changes>(() => [
  phrase`[each] get[s] ${listOf(scaledBoost, 'and')}`,
  phrase`[each|also] (has|have|gain|gains) ${listOf(possession, 'and')}`.to((each) => each.flat()),
  phrase`lose[s] ${listOf(loss, 'and')}`.to((each) => each.flat()),
  phrase`can't have or gain ${listOf(keywordName, 'or')}`.to((each) =>
    each.map((keyword) => ({ kind: 'removeAbilities', keyword, forGood: true })),
  ),
  phrase`(is|are|'s|become|becomes|each become) [also] ${identity}`,
  phrase`(is|are|'s|become|becomes) ${identity} ${optional(phrase`[,] and has ${grantedAbilities}`)} [,] and [it] loses all other ${listOf(nature, 'and')}`.to(
    (changes, abilities, lost) => [
      ...(lost.includes('abilities') ? [ALL_ABILITIES] : []),
      ...(lost.includes('types') ? changes.map(replacingTypes) : changes),
      ...(abilities ? [has(abilities)] : []),
    ],
  ),
  phrase`(isn't|aren't|is no longer|'s not|is not) [a|an] ${cardType}`.to(({ name }) => [
    { kind: 'removeTypes', types: [name] },
  ]),
  phrase`(isn't|aren't|is no longer|are no longer|'s not|is not) ${supertype}`.to((lost) => [
    { kind: 'removeTypes', supertypes: [lost], types: [] },
  ]),
  phrase`(become|becomes|is) (a copy|copies) of ${original} ${optional(copyExceptions)}`.to((of, except) => [
    { kind: 'copy', of, except },
  ]),
]);
