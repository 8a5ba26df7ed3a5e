import {
  anAbility,
  anyOf,
  aSpell,
  described,
  type Filter,
  non,
  PERMANENT_TYPES,
  permanent,
  subtypeOwner,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  later,
  listOf,
  type Meaning,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  series,
  several,
} from '../language/index.ts';
import { otherThanNow } from './pronouns.ts';
import { type Qualifier, qualifier } from './qualifiers.ts';
import { adjective, aToken, either } from './qualities.ts';
import { cardType, subtypeWord } from './vocabulary.ts';

/** A description without its article: "other red creature you control with flying". */
export interface Noun {
  /** For a card whose zone the words leave open, it does not rule out tokens. */
  readonly filter: Filter;
  readonly plural: boolean;
  /** Its head words in the singular: `creature`, `card`, `Goblin`. */
  readonly nouns: readonly string[];
}

/** A noun whose alternatives are still apart. */
interface Options extends Omit<Noun, 'filter'> {
  readonly options: readonly Filter[];
  readonly shared: readonly Filter[];
}

const anyPermanentType: Filter = anyOf(...PERMANENT_TYPES.map((type) => ({ type })));

const OUTLAW: Filter = {
  anyOf: ['Assassin', 'Mercenary', 'Pirate', 'Rogue', 'Warlock'].map((subtype) => ({ subtype })),
};

const kind: Phrase<Noun> = rule<Noun>(() => [
  map(cardType, ({ name, plural }) => ({ filter: { type: name }, plural, nouns: [name] })),
  map(subtypeWord, ({ name, plural }) => ({ filter: { subtype: name }, plural, nouns: [name] })),
  // 700.12
  phrase`outlaw`.as({ filter: OUTLAW, plural: false, nouns: ['creature'] }),
  phrase`outlaws`.as({ filter: OUTLAW, plural: true, nouns: ['creature'] }),
  phrase`commanders`.as({ filter: { commander: true }, plural: true, nouns: ['creature'] }),
  phrase`commander`.as({ filter: { commander: true }, plural: false, nouns: ['creature'] }),
]);

const HEADS = {
  card: {},
  spell: aSpell,
  permanent,
  token: aToken,
  source: {},
  'permanent card': anyPermanentType,
  'permanent spell': described(anyPermanentType, aSpell),
} satisfies Record<string, Filter>;

const head: Phrase<Noun> = oneOf<Noun>(
  Object.fromEntries(
    Object.entries(HEADS).flatMap(([words, filter]) => [
      [words, { filter, plural: false, nouns: words.split(' ') }],
      [`${words}s`, { filter, plural: true, nouns: words.split(' ') }],
    ]),
  ),
);

const adjectives: Phrase<Filter[]> = rule(() => [several(adjective, '[,]')]);

/** "Nonblack artifact creature". */
const group = rule(() => [
  phrase`${optional(adjectives)} ${several(kind)}`.to((before = [], kinds) => ({ before, kinds })),
]);

/** "Red instant or sorcery spell". Adjectives before the first kind hold for all, unless the others have their own. */
const simple: Phrase<Options> = rule<Options>(() => [
  phrase`${listOf(group, '(or|and|and/or)')} ${optional(head)}`.to((groups, end) => {
    const [first, ...others] = groups;
    const isBasicLand = first?.before.some((each) => each.supertype === 'basic') && first.kinds[0]?.filter.type;
    // "Enchanted creature or enchantment creature".
    const standsAlone = ({ before, kinds }: (typeof groups)[number]) =>
      before.length > 0 || kinds.some(({ nouns }) => nouns[0] === first?.kinds.at(-1)?.nouns[0]);
    const shared = first && !isBasicLand && !others.some(standsAlone) ? first.before : [];
    const kinds = groups.flatMap((each) => each.kinds);
    // "Vampire or Wizard creature".
    const [subtype, type] = groups.at(-1)?.kinds ?? [];
    const areAllOfIt =
      subtype?.filter.subtype &&
      type?.filter.type &&
      groups.slice(0, -1).every(({ kinds: [only, more] }) => !more && isSubtypeOf(only, type));
    return {
      options: groups.map(({ before, kinds }) =>
        described(...(before === shared ? [] : before), ...kinds.map(filterOf), areAllOfIt ? type.filter : {}),
      ),
      shared: [...shared, end?.filter ?? {}],
      plural: (end ?? kinds.at(-1))?.plural ?? false,
      nouns: [...kinds, ...(end ? [end] : [])].flatMap((each) => each.nouns),
    };
  }),
  phrase`${optional(adjectives)} ${head}`.to((before = [], end) => ({ ...end, options: [end.filter], shared: before })),
  phrase`(spell or ability|spells or abilities|spells and abilities)`.as({
    options: [{ zone: 'stack' }],
    shared: [],
    plural: false,
    nouns: ['spell', 'ability'],
  }),
  phrase`(ability|activated or triggered ability)`.as({
    options: [anAbility],
    shared: [],
    plural: false,
    nouns: ['ability'],
  }),
  phrase`${oneOf({ activated: 'activated', triggered: 'triggered' })} ability`.to((status) => ({
    options: [{ zone: 'stack', status }],
    shared: [],
    plural: false,
    nouns: ['ability'],
  })),
]);

const isSubtypeOf = (a: Noun | undefined, b: Noun): boolean =>
  typeof a?.filter.subtype === 'string' && subtypeOwner(a.filter.subtype) === b.filter.type;

const filterOf = (each: Noun): Filter => each.filter;
const flattened = ({ options, shared }: Options): Filter => described(...shared, either(options));
const isOffBattlefield = ({ nouns }: Options): boolean =>
  ['card', 'spell', 'ability'].some((each) => nouns.includes(each));

/** "Creature card or land card". */
const coordinated: Phrase<Options> = rule(() => [
  simple,
  map(series(simple, '(or|and|and/or)'), (each, context) => {
    const nouns = each.flatMap((one) => one.nouns);
    const isPlaced = (one: Options) => !one.nouns.includes('card') || flattened(one).zone !== undefined;
    if (!each.every(isPlaced) && !each.every((one) => one.nouns.includes('card')))
      context.refuse('cards or permanents');
    const zoned = (one: Options) =>
      each.some(isOffBattlefield) && !isOffBattlefield(one) ? { ...flattened(one), ...permanent } : flattened(one);
    return { options: each.map(zoned), shared: [], plural: each.some((one) => one.plural), nouns };
  }),
]);

/** In "artifact, enchantment, or creature with flying" only the creature needs to fly. */
function qualified(base: Options, qualifiers: readonly Qualifier[]): Filter {
  const last = base.options.at(-1) ?? {};
  const isMixed = base.options.length > 1 && (last.type === 'creature' || Object.keys(last).length === 0);
  const own = qualifiers.filter((each) => isMixed && each.ofCreatures).map((each) => each.filter);
  const shared = qualifiers.filter((each) => !(isMixed && each.ofCreatures)).map((each) => each.filter);
  return described(flattened({ ...base, options: base.options.with(-1, described(last, ...own)) }), ...shared);
}

/** A spell "from your graveyard" is on the stack, and was cast from there. */
function ofSpell(each: Qualifier): Qualifier {
  const { zone, ...rest } = each.filter;
  return zone && zone !== 'stack' && zone !== 'battlefield' ? { filter: { ...rest, castFrom: zone } } : each;
}

const CARD_ZONES: readonly unknown[] = ['hand', 'library', 'graveyard'];

function setApart(meaning: Meaning<Noun>, context: Context): Noun {
  const { mentions } = context;
  const rest = meaning(context);
  const is = context.having({ mentions }, () => otherThanNow(context, rest.nouns));
  return { ...rest, filter: described(non({ is }), rest.filter) };
}

export const noun: Phrase<Noun> = rule<Noun>(() => [
  phrase`${coordinated} ${optional(several(qualifier))}`.to((base, qualifiers = [], context) => {
    const filter = qualified(base, base.nouns.at(-1) === 'spell' ? qualifiers.map(ofSpell) : qualifiers);
    // 109.2
    if (!isOffBattlefield(base) && CARD_ZONES.includes(filter.zone)) context.refuse('a permanent in another zone');
    // 122.2
    if (filter.counter && CARD_ZONES.includes(filter.zone)) context.refuse('a counter in such a zone');
    return { filter, plural: base.plural, nouns: base.nouns };
  }),
  phrase`other ${later(noun)}`.to(setApart),
]);

/** One, whichever: "a creature", "another Elf you control", "an artifact or a creature card". */
export const aNoun: Phrase<Noun> = rule<Noun>(() => [
  phrase`(a|an) ${noun}`.to((each) => ({ ...each, plural: false })),
  phrase`another ${later(noun)}`.to((each, context) => ({ ...setApart(each, context), plural: false })),
  phrase`your commander`.as({ filter: { commander: true, owner: 'you' }, plural: false, nouns: ['creature'] }),
]);

export const filter: Phrase<Filter> = rule(() => [map(noun, filterOf)]);

export const isCard = ({ nouns }: { readonly nouns?: readonly string[] }): boolean => nouns?.includes('card') ?? false;

/** What it says of cards, with the zone that they are in. */
export function placed({ filter, nouns }: Noun, context: Context): Filter {
  if (!isCard({ nouns }) || filter.zone || filter.anyOf?.every(({ zone }) => zone)) return filter;
  return described(filter, context.place ?? context.refuse('cards in no zone'));
}
