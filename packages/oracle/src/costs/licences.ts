import {
  type AlternativeCost,
  all,
  among,
  anyOf,
  type Duration,
  described,
  exiledInsteadOfBuried,
  type Filter,
  land,
  non,
  payingLife,
  type Ref,
  union,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  hasNode,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  several,
  withWords,
} from '../language/index.ts';
import {
  aNoun,
  comparison,
  counted,
  duration,
  isCard,
  linkedCards,
  type Noun,
  noun,
  objects,
  place,
  that,
  them,
} from '../nouns/index.ts';
import { qualifier } from '../nouns/qualifiers.ts';
import { deeds } from './parts.ts';

/** How something may be cast, beyond its cost. */
type Terms = Partial<Omit<AlternativeCost, 'kind'>> & { readonly until?: Duration; readonly spell?: Filter };

/** What follows "may" in a permission to play or cast. */
export interface Licence {
  readonly action: 'play' | 'cast';
  /** Absent if it is about the cards that may be cast anyway. */
  readonly from?: Ref;
  /** What they must be, as they would be cast (601.3e). */
  readonly filter: Filter;
  /** One of them as the player chooses, a certain one, or any number. */
  readonly many: 'one' | 'it' | 'all';
  /** They are certain cards, and not whatever is there at the time. */
  readonly isDefinite?: true;
  readonly terms: Terms;
}

/** "Creature spell", as a description of a card that is not on the stack yet. */
export function asCard({ filter, nouns }: Pick<Noun, 'filter' | 'nouns'>, context: Context): Filter {
  const strip = ({ zone, status, anyOf, allOf, ...rest }: Filter): Filter => ({
    ...rest,
    ...(zone && zone !== 'stack' ? context.refuse('a spell in another zone') : {}),
    ...(status && status !== 'spell' && { status }),
    ...(anyOf && { anyOf: anyOf.map(strip) }),
    ...(allOf && { allOf: allOf.map(strip) }),
  });
  const isPlayable = nouns.includes('spell') || nouns.includes('card') || filter.type === 'land' || filter.subtype;
  return isPlayable && !hasNode(filter, (node) => 'controller' in node)
    ? strip(filter)
    : context.refuse('which spells');
}

const TOP: Ref = { kind: 'top', count: 1, of: 'you' };

const source: Phrase<Ref> = rule<Ref>(() => [
  phrase`from the top of your library`.as(TOP),
  phrase`from ${withWords(place)}`.to(({ value, words }, context) =>
    words[0] === 'each' ? context.refuse('a spell from each') : all(value),
  ),
  phrase`from your hand or graveyard`.as(
    union(all({ zone: 'hand', owner: 'you' }), all({ zone: 'graveyard', owner: 'you' })),
  ),
  phrase`from among those cards`.to((context) => that(context, 'card', true)),
  phrase`from among (them|those exiled cards|the exiled cards|the revealed cards)`.to(them),
  phrase`from among [the|those] ${counted}`,
  phrase`exiled with ~`.as('linked'),
]);

type Kind = Pick<Licence, 'action' | 'filter' | 'many'>;

const amountOfThem = rule<{ many: Licence['many']; what: Noun }>(() => [
  map(aNoun, (what) => ({ many: 'one', what })),
  phrase`up to one ${noun}`.to((what) => ({ many: 'one', what })),
  phrase`[any number of] ${noun}`.to((what, context) =>
    what.plural ? { many: 'all', what } : context.refuse('no article'),
  ),
]);

const verb = oneOf({ '[look at and] play': 'play', '[look at and] cast': 'cast' });

const kind: Phrase<Kind> = rule<Kind>(() => [
  phrase`${verb} ${amountOfThem}`.to((action, { many, what }, context) => {
    const filter = asCard(what, context);
    return { action, many, filter: action === 'play' && !isCard(what) ? described(filter, land) : filter };
  }),
]);

/** "Play lands and cast creature spells". */
const kinds: Phrase<Kind> = rule<Kind>(() => [
  kind,
  phrase`${kind} (and|or) ${kind}`.to((lands, spells) => ({
    action: 'play',
    many: lands.many,
    filter: anyOf(lands.filter, described(non(land), spells.filter)),
  })),
]);

const certain: Phrase<Ref> = rule<Ref>(() => [
  objects,
  phrase`${objects} from (your graveyard|exile|that player's graveyard)`,
]);

const subject: Phrase<Omit<Licence, 'terms'>> = rule<Omit<Licence, 'terms'>>(() => [
  phrase`${kinds} ${source} ${optional(several(qualifier))}`.to((what, from, more = []) => ({
    ...what,
    from,
    filter: described(what.filter, ...more.map(({ filter }) => filter)),
  })),
  map(kinds, (what, context) =>
    hasNode(what, (node) => 'castFrom' in node) ? context.refuse('casting from where') : what,
  ),
  phrase`${verb} ${linkedCards}`.to((action, from) => ({ action, from, filter: {}, many: 'all' })),
  phrase`${verb} ${certain}`.to((action, from, context) => {
    const latest = context.mentions.at(-1);
    if (latest?.nouns?.includes('spell') && !latest.done) context.refuse('casting a spell again');
    if (typeof from === 'object' && from.kind === 'all' && !from.filter.zone) context.refuse('casting permanents');
    const isDefinite = !hasNode(from, ({ kind, of }) => kind === 'all' || kind === 'top' || of === 'linked');
    return { action, from, filter: {}, many: latest?.plural ? 'all' : 'it', ...(isDefinite && { isDefinite }) };
  }),
]);

const theSpells = rule(() => [phrase`(it|them|that spell|those spells|spells this way|that card|those cards)`]);

const anyMana: Phrase<Terms> = rule<Terms>(() => [
  phrase`(you|they) may spend mana as though it were mana of any ${oneOf({ color: 'color', type: 'type' })} to cast ${theSpells}`.to(
    (kind) => ({ anyMana: kind }),
  ),
  phrase`mana of any type can be spent to cast ${theSpells}`.as({ anyMana: 'type' }),
]);

const FOR_LIFE: Terms = { cost: [payingLife({ kind: 'manaValue', of: 'self' })] };

const term: Phrase<Terms> = rule<Terms>(() => [
  map(duration, (until) => ({ until })),
  phrase`without paying (its|their) mana cost[s]`.as({ cost: [] }),
  phrase`by paying life equal to (its|the spell's) mana value rather than paying its mana cost`.as(FOR_LIFE),
  phrase`by ${deeds} rather than paying (its|their) mana cost[s]`.to((cost) => ({ cost })),
  phrase`by ${deeds} in addition to paying (its|their) other costs`.to((cost) => ({ cost, plusManaCost: true })),
  phrase`[and] as though (it|they) had flash`.as({ timing: 'instant' }),
  phrase`if it's ${aNoun}`.to((what, context) =>
    what.nouns.includes('spell') ? { spell: asCard(what, context) } : context.refuse('no spell'),
  ),
  phrase`if (that|the) spell's mana value is ${comparison}`.to((manaValue) => ({ spell: { manaValue } })),
  phrase`[,] and ${anyMana}`,
]);

const thisWay = phrase`if you cast (a spell|it) this way ,`;
const buried = phrase`would be put into (a|your|their|its owner's) graveyard [this turn] , exile it instead`;

const rider: Phrase<Terms> = rule<Terms>(() => [
  anyMana,
  phrase`${thisWay} ${anyMana}`.to((_, terms) => terms),
  phrase`${thisWay} [you] pay life equal to (its|that spell's) mana value rather than pay[ing] its mana cost`.as(
    FOR_LIFE,
  ),
  phrase`${thisWay} you may cast it as though it had flash`.as({ timing: 'instant' }),
  phrase`if (that spell|those spells|that card|a spell cast this way|a spell cast from your graveyard this way) ${buried}`.as(
    {
      onCast: exiledInsteadOfBuried,
    },
  ),
]);

export const licence: Phrase<Licence> = rule<Licence>(() => [
  phrase`${subject} ${optional(several(term))} ${optional(several(phrase`. ${rider}`))}`.to(
    (what, terms = [], riders = []) => ({
      ...what,
      terms: Object.assign({}, ...terms, ...riders),
    }),
  ),
]);

/** The cards that it is about. */
export function cardsOf({ from, filter, isDefinite, terms: { spell = {} } }: Licence): Ref {
  const wanted = described(filter, spell);
  if (!from) return all(wanted);
  const cards: Ref = isDefinite ? { kind: 'now', of: from } : from;
  if (Object.keys(wanted).length === 0) return cards;
  return typeof cards === 'object' && cards.kind === 'all' ? all(cards.filter, wanted) : among(cards, wanted);
}

/** Absent if the spell is cast as usual. */
export function wayOf({
  filter: { manaValue },
  terms: { until, spell, ...terms },
}: Licence): AlternativeCost | undefined {
  // Where the mana cost is paid, X may yet take the spell past the limit.
  const way = typeof manaValue?.atMost === 'number' && !terms.cost ? { ...terms, spell: { manaValue } } : terms;
  if (Object.keys(way).length === 0) return undefined;
  return { kind: 'alternativeCost', ...(way.cost ? {} : { plusManaCost: true }), cost: [], ...way };
}
