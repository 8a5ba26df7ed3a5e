import {
  all,
  type Condition,
  exists,
  type Filter,
  is,
  kicked,
  type ManaType,
  type Ref,
  wasKicked,
  wasPaid,
  yourRingBearer,
} from '@uhrwerk/engine/cards';
import { type Context, listOf, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { quantity } from './amounts.ts';
import { involving, pastEvent } from './history.ts';
import { allOfThese, anyOfThese, compared, not } from './logic.ts';
import { aNoun } from './noun.ts';
import { numeral } from './numbers.ts';
import { objects } from './objects.ts';
import { relation, relationVerb } from './qualifiers.ts';
import { adjective, either, feature } from './qualities.ts';
import { color, counterName, mana } from './vocabulary.ts';
import { place } from './zones.ts';

/** "A creature" may have been one, so it need not be on the battlefield any more. */
export const complement: Phrase<Filter> = rule<Filter>(() => [
  adjective,
  map(listOf(aNoun, 'or'), (each) => either(each.map(({ filter }) => filter))),
  phrase`(on|still on) the battlefield`.as({ zone: 'battlefield', status: 'there' }),
  phrase`[still] in ${place}`.to((where) => ({ ...where, status: 'there' })),
  phrase`your Ring-bearer`.as(yourRingBearer),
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

export const wasCast: Filter = {
  anyOf: (['hand', 'graveyard', 'exile', 'library', 'command'] as const).map((castFrom) => ({ castFrom })),
};

const castingZone = oneOf<Filter>({
  '(your|their) hand': { castFrom: 'hand' },
  'a graveyard': { castFrom: 'graveyard' },
  'your graveyard': { castFrom: 'graveyard', owner: 'you' },
  exile: { castFrom: 'exile' },
});

const manner: Phrase<Filter> = rule<Filter>(() => [
  phrase`from ${castingZone}`,
  phrase`from anywhere other than ${castingZone}`.to((not) => ({ ...wasCast, not })),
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

export const objectState: Phrase<State> = rule<State>(() => [
  // The card that a face-down creature or a copy has left behind is not what that creature was.
  phrase`(is|'s) ${aNoun}`.to(
    ({ filter, nouns }, context): State =>
      nouns.includes('card')
        ? (subject) => is(subject === 'eventSubject' ? { kind: 'now', of: subject } : subject, filter)
        : context.refuse('no card'),
  ),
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
  phrase`entered from ${place}`.to(
    ({ zone, owner }): State =>
      (subject) =>
        exists(
          involving({
            event: { type: 'move', from: zone, to: 'battlefield', subject: all({ is: subject, owner }) },
            part: 'subject',
          }),
        ),
  ),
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

export const aboutCasting: Phrase<Condition> = rule<Condition>(() => [
  phrase`{S} ${spentOnIt}`.to(() => compared({ kind: 'spent', mana: 'snow' }, { atLeast: 1 })),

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
