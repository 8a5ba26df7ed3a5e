import {
  type Amount,
  all,
  bound,
  type Comparison,
  type Condition,
  designation,
  exists,
  type Filter,
  is,
  isNeitherDayNorNight,
  itIs,
  kicked,
  type ManaType,
  MONARCH,
  numberOf,
  type Ref,
  wasKicked,
  wasPaid,
} from '@uhrwerk/engine/cards';
import { keywordCondition } from '../keywords/actions.ts';
import {
  type Context,
  listOf,
  map,
  nodesIn,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  series,
} from '../language/index.ts';
import { amount, comparison, excess, quantity } from './amounts.ts';
import { involving, pastEvent } from './history.ts';
import { differing } from './joint.ts';
import { aNoun, isCard, type Noun, noun } from './noun.ts';
import { noted, numeral, ordinal, plus, times } from './numbers.ts';
import { fitting, narrowed, objects, participle } from './objects.ts';
import { playerCondition } from './player-conditions.ts';
import { whose } from './players.ts';
import { inPassing, thoseThatWere } from './pronouns.ts';
import { relation, relationVerb } from './qualifiers.ts';
import { adjective, either, feature } from './qualities.ts';
import { counted, tally } from './tallies.ts';
import { color, counterName, mana } from './vocabulary.ts';
import { place } from './zones.ts';

export const not = (condition: Condition): Condition =>
  condition.kind === 'not' ? condition.condition : { kind: 'not', condition };

const joinedBy =
  (kind: 'and' | 'or') =>
  (conditions: readonly Condition[]): Condition =>
    conditions.length === 1 ? (conditions[0] as Condition) : { kind, conditions };

export const allOfThese = (conditions: readonly Condition[]): Condition => joinedBy('and')(conditions);
export const anyOfThese = (conditions: readonly Condition[]): Condition => joinedBy('or')(conditions);

export function compared(amount: Amount, wanted: Comparison): Condition {
  if (typeof amount === 'object' && amount.kind === 'count') {
    if (wanted.atLeast === 1) return exists(amount.of);
    if (wanted.equals === 0) return not(exists(amount.of));
  }
  return { kind: 'compare', amount, ...wanted };
}

/** "A creature" may have been one, so it need not be on the battlefield any more. */
const complement: Phrase<Filter> = rule<Filter>(() => [
  adjective,
  map(listOf(aNoun, 'or'), (each) => either(each.map(({ filter }) => filter))),
  phrase`(on|still on) the battlefield`.as({ zone: 'battlefield', status: 'there' }),
  phrase`[still] in ${place}`.to((where) => ({ ...where, status: 'there' })),
  phrase`[still] exiled`.as({ zone: 'exile', status: 'there' }),
  relation,
]);

type State = (subject: Ref, context: Context) => Condition;

const fits =
  (filter: Filter): State =>
  (subject) =>
    is(filter.status === 'there' ? { kind: 'now', of: subject } : subject, filter);

const negated =
  (state: State): State =>
  (subject, context) =>
    not(state(subject, context));

const wasCast: Filter = {
  anyOf: (['hand', 'graveyard', 'exile', 'library', 'command'] as const).map((castFrom) => ({ castFrom })),
};

const castingZone = oneOf({ '(your|their) hand': 'hand', '(a|your) graveyard': 'graveyard', exile: 'exile' });

const manner: Phrase<Filter> = rule<Filter>(() => [
  phrase`from ${castingZone}`.to((castFrom) => ({ castFrom })),
  phrase`from anywhere other than ${castingZone}`.to((castFrom) => ({ ...wasCast, not: { castFrom } })),
]);

/** What follows "was". */
const passive: Phrase<State> = rule<State>(() => [
  phrase`kicked`.as((subject: Ref) => (subject === 'self' ? wasKicked : is(subject, kicked))),
  phrase`bargained`.as((subject: Ref) => is(subject, { paid: 'bargain' })),
  phrase`cast ${optional(manner)}`.to((how = wasCast) => fits(how)),
  phrase`foretold`.as(fits({ paid: 'foretell' })),
  map(complement, fits),
]);

const counters: Phrase<State> = rule<State>(() => [
  phrase`${quantity} ${optional(counterName)} counter[s] on (it|him|her)`.to(
    (wanted, counter): State =>
      (of) =>
        compared({ kind: 'counters', counter, of }, wanted),
  ),
  map(feature, fits),
]);

const objectState: Phrase<State> = rule<State>(() => [
  phrase`(is|'s|was|are|were) ${passive}`,
  phrase`(isn't|'s not|is not|wasn't|aren't) ${passive}`.to(negated),
  phrase`(has|had) ${counters}`,
  phrase`(doesn't|didn't) have ${counters}`.to(negated),
  phrase`${pastEvent} this turn`.to(
    (event): State =>
      (subject) =>
        exists(involving(event(subject))),
  ),
  phrase`(didn't attack|hasn't attacked) this turn`.as((subject: Ref) =>
    compared({ kind: 'thisTurn', event: { type: 'attack', subject } }, { equals: 0 }),
  ),
  phrase`attacked or blocked this turn`.as((subject: Ref) =>
    anyOfThese(
      (['attack', 'block'] as const).map((type) => exists(involving({ event: { type, subject }, part: 'subject' }))),
    ),
  ),
  phrase`attacked during (your|its controller's) last turn`.as(fits({ attackedLastTurn: true })),
  phrase`escaped`.as(fits({ paid: 'escape' })),
  map(relationVerb, fits),
]);

const paidCost = oneOf(
  Object.fromEntries(
    'madness prowl surge spectacle emerge dash blitz sneak warp freerunning evoke'
      .split(' ')
      .map((name) => [name, name]),
  ),
);

const spentOnIt = phrase`was spent to cast (~|it)`;
const spent = (type: ManaType | 'all', atLeast: number): Condition =>
  compared({ kind: 'spent', mana: type }, { atLeast });

const aboutCasting: Phrase<Condition> = rule<Condition>(() => [
  phrase`you cast ${objects} ${optional(manner)}`.to((what, how = wasCast) => is(what, how)),
  phrase`you didn't cast ${objects} ${optional(manner)}`.to((what, how = wasCast) => not(is(what, how))),
  phrase`(its|~'s|his|her) ${paidCost} cost was paid`.to(wasPaid),
  phrase`the gift was promised`.to(() => wasPaid('gift')),
  phrase`the gift wasn't promised`.to(() => not(wasPaid('gift'))),
  phrase`${mana} ${spentOnIt}`.to((symbols, _, context) => {
    const types = symbols.match(/[WUBRGC]/g) ?? [];
    if (symbols.length !== 3 * types.length) context.refuse('which mana');
    return allOfThese(
      [...new Set(types)].map((type) => spent(type as ManaType, types.filter((each) => each === type).length)),
    );
  }),
  phrase`at least ${numeral} ${color} mana ${spentOnIt}`.to((least, type) => spent(type, least)),
  phrase`${quantity} mana was spent to cast ${objects}`.to((wanted, of) =>
    compared({ kind: 'spent', mana: 'all', of }, wanted),
  ),
]);

/** An ability that asks for this begins by telling of its resolution. */
export const RESOLUTIONS: Amount = {
  kind: 'thisTurn',
  event: { type: 'keyword', subject: 'self', detail: 'resolves' },
};

const aboutTheGame: Phrase<Condition> = rule<Condition>(() => [
  phrase`it's ${whose} turn`.to((of) => ({ kind: 'during', of })),
  phrase`(it's not|it isn't) ${whose} turn`.to((of) => not({ kind: 'during', of })),
  phrase`(it's|you cast ~ during) your main phase`.as({ kind: 'during', of: 'you', steps: ['main1', 'main2'] }),
  phrase`it's ${oneOf({ day: 'Day', night: 'Night' })}`.to(itIs),
  phrase`it's neither day nor night`.to(() => isNeitherDayNorNight),
  phrase`there is no monarch`.to(() => not(exists(designation(MONARCH)))),
  phrase`no spells were cast last turn`.to(() =>
    compared({ kind: 'lastTurn', event: { type: 'cast' } }, { equals: 0 }),
  ),
  phrase`it's the first combat phase of the turn`.to(() =>
    compared({ kind: 'thisTurn', event: { type: 'step', detail: 'beginCombat' } }, { atMost: 1 }),
  ),
  phrase`(this is the|it's the) ${ordinal} time [this ability has resolved this turn]`.to((equals) =>
    compared(RESOLUTIONS, { equals }),
  ),
  phrase`you have a full party`.to(() =>
    compared({ kind: 'party', of: all({ type: 'creature', controller: 'you' }) }, { atLeast: 4 }),
  ),
]);

/** "A", "another" or so many. */
interface Some {
  readonly wanted: Comparison;
  readonly what: Noun;
}

const some: Phrase<Some> = rule<Some>(() => [
  map(aNoun, (what) => ({ wanted: { atLeast: 1 }, what })),
  phrase`${quantity} ${noun}`.to((wanted, what) => ({ wanted, what })),
]);

const activeParticiple = oneOf({
  'discard[ed|s]': 'discarded',
  'exile[d|s]': 'exiled',
  'sacrifice[d|s]': 'sacrificed',
  'mill[ed|s]': 'milled',
  'reveal[ed|s]': 'revealed',
  '(draw|draws|drew)': 'drawn',
  'return[ed|s]': 'returned',
});

function thisWay({ wanted, what }: Some, done: string, context: Context): Condition {
  const those = narrowed(thoseThatWere(context, done), what.filter);
  context.mention(those, { nouns: what.nouns, plural: what.plural });
  return compared(numberOf(those), wanted);
}

function won(context: Context): Condition {
  const ref = context.recall(({ done }) => done === 'won')?.ref;
  return typeof ref === 'object' && ref.kind === 'bound'
    ? compared(noted(ref.name), { atLeast: 1 })
    : context.refuse('won what');
}

const aboutEvents: Phrase<Condition> = rule<Condition>(() => [
  phrase`you win [the flip]`.to(won),
  phrase`you lose the flip`.to((context) => not(won(context))),
  phrase`${some} (is|are|was|were) ${participle} this way`.to(thisWay),
  phrase`${some} die[s] this way`.to((many, context) => thisWay(many, 'put into a graveyard', context)),
  phrase`(you|they|that player|the player) ${activeParticiple} ${some} this way`.to((done, many, context) =>
    thisWay(many, done, context),
  ),
  phrase`${objects} dies this way`.to((_, context) =>
    exists(thoseThatWere(context, 'put into a graveyard', { silent: true })),
  ),
  phrase`${objects} (is|was) ${participle} this way`.to((_, done, context) =>
    exists(thoseThatWere(context, done, { silent: true })),
  ),
  phrase`${some} ${pastEvent} this turn`.to(({ wanted, what }, event) =>
    compared(numberOf(involving(event(fitting(what)))), wanted),
  ),
  phrase`you (don't|didn't) put ${rule(() => [phrase`(the card|it|that card)`.as({}), map(aNoun, ({ filter }) => filter)])} ${oneOf({ 'into your hand': 'hand', 'onto the battlefield': 'battlefield' })} [this way]`.to(
    (filter, zone, context) => {
      const move =
        nodesIn(context.said, ({ kind, to }) => kind === 'move' && to === zone).at(-1) ??
        context.refuse('nothing was put there');
      return not(exists(narrowed(bound(move.as as string), filter)));
    },
  ),
  phrase`excess damage (was|is) dealt [to that creature|to it|to that permanent|to a permanent] this way`.to(
    (context) => {
      context.thatMuch = excess(context);
      return compared(context.thatMuch, { atLeast: 1 });
    },
  ),
]);

const simple: Phrase<Condition> = rule<Condition>(() => [
  aboutTheGame,
  aboutCasting,
  keywordCondition,
  playerCondition,
  aboutEvents,
  phrase`${objects} ${inPassing(objectState)}`.to((subject, state, context) => state(subject, context)),
  phrase`there (is|are|'s) ${quantity} ${tally}`.to((wanted, many) => compared(many, wanted)),
  phrase`there (is|are|'s) ${series(aNoun, 'and')} in ${place}`.to((each, where) =>
    allOfThese(each.map(({ filter }) => exists(all(filter, where)))),
  ),
  phrase`${some} (is|are) ${complement}`.to(({ wanted, what }, { status, ...filter }, context) =>
    isCard(what) && !filter.zone
      ? context.refuse('cards in no zone')
      : compared(numberOf(all(what.filter, filter, status && status !== 'there' ? { status } : {})), wanted),
  ),
  phrase`${place} has ${quantity} ${noun} in it`.to((where, wanted, { filter }, context) =>
    where.owner && where.owner !== 'opponents'
      ? compared(numberOf(all(filter, where)), wanted)
      : context.refuse('one of several zones'),
  ),
  phrase`${counted} have total ${oneOf({ power: 'power', toughness: 'toughness' })} ${comparison}`.to(
    (of, kind, wanted) => compared({ kind, of }, wanted),
  ),
  phrase`${amount} (is|was) ${comparison}`.to(compared),
  phrase`you controlled ${objects}`.to((what) => is(what, { controller: 'you' })),
  phrase`you control ${comparison} ${noun} ${differing}`.to((wanted, { filter }, trait) =>
    compared({ kind: 'distinct', trait, of: all(filter, { controller: 'you' }) }, wanted),
  ),
  phrase`a player is dealt damage this way`.to((context) =>
    exists({ kind: 'except', of: thoseThatWere(context, 'dealt damage'), but: all({}) }),
  ),
]);

/** After "fewer than seven cards", "the difference" is how many fewer. */
function withDifference(wanted: Condition, context: Context): Condition {
  if (wanted.kind !== 'compare') return wanted;
  const { amount, atLeast, atMost } = wanted;
  const edge = atLeast ?? atMost;
  const [limit] = typeof edge === 'object' && edge.kind === 'sum' ? edge.of : [];
  if (limit !== undefined)
    context.difference = atLeast ? plus(amount, times(-1, limit)) : plus(limit, times(-1, amount));
  return wanted;
}

/** What follows "if", "unless" or "as long as". */
export const condition: Phrase<Condition> = rule<Condition>(() => [
  map(simple, withDifference),
  map(series(simple, 'and'), allOfThese),
  map(series(simple, 'or [if]'), anyOfThese),
]);
