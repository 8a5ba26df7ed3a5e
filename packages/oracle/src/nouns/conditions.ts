import {
  type Amount,
  all,
  bound,
  type Condition,
  designation,
  exists,
  is,
  isNeitherDayNorNight,
  itIs,
  MONARCH,
  numberOf,
} from '@uhrwerk/engine/cards';
import { keywordCondition } from '../keywords/actions.ts';
import { type Context, map, oneOf, type Phrase, phrase, rule, series } from '../language/index.ts';
import { amount, comparison, quantity } from './amounts.ts';
import { differing } from './joint.ts';
import { allOfThese, anyOfThese, compared, not } from './logic.ts';
import { aNoun, isCard, noun } from './noun.ts';
import { ordinal, plus, times } from './numbers.ts';
import { aboutCasting, complement, objectState, wasCast } from './object-conditions.ts';
import { objects } from './objects.ts';
import { aboutEvents, some } from './outcomes.ts';
import { playerCondition } from './player-conditions.ts';
import { whose } from './players.ts';
import { inPassing, thoseThatWere } from './pronouns.ts';
import { counted, tally } from './tallies.ts';
import { place } from './zones.ts';

/** An ability that asks for this begins by telling of its resolution. */
export const RESOLUTIONS: Amount = {
  kind: 'thisTurn',
  event: { type: 'keyword', subject: 'self', detail: 'resolves' },
};

const YOUR_MAIN_PHASE: Condition = { kind: 'during', of: 'you', steps: ['main1', 'main2'] };

const aboutTheGame: Phrase<Condition> = rule<Condition>(() => [
  phrase`it's ${whose} turn`.to((of) => ({ kind: 'during', of })),
  phrase`(it's not|it isn't) ${whose} turn`.to((of) => not({ kind: 'during', of })),
  phrase`it's your main phase`.as(YOUR_MAIN_PHASE),
  phrase`you cast ~ during your main phase`.to(() => allOfThese([is('self', wasCast), YOUR_MAIN_PHASE])),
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

const simple: Phrase<Condition> = rule<Condition>(() => [
  aboutTheGame,
  aboutCasting,
  keywordCondition,
  playerCondition,
  aboutEvents,
  phrase`${objects} ${inPassing(objectState)}`.to((subject, state, context) => {
    if (!context.recall(({ ref }) => ref === subject)?.plural) return state(subject, context);
    const one = bound('it');
    const holdsOfEach = not(exists({ kind: 'those', of: subject, if: not(state(one, context)) }));
    // "All permanents you control are white" holds of none at all.
    return typeof subject === 'object' && subject.kind === 'all'
      ? holdsOfEach
      : allOfThese([exists(subject), holdsOfEach]);
  }),
  phrase`there (is|are|'s) ${quantity} ${tally}`.to((wanted, many) => compared(many, wanted)),
  phrase`there (is|are|'s) ${series(aNoun, 'and')} in ${place}`.to((each, where) =>
    allOfThese(each.map(({ filter }) => exists(all(filter, where)))),
  ),
  phrase`${some} (is|are) ${complement}`.to(({ wanted, what }, { status, ...filter }, context) =>
    isCard(what) && !filter.zone
      ? context.refuse('cards in no zone')
      : compared(numberOf(all(what.filter, filter, status && status !== 'there' ? { status } : {})), wanted),
  ),
  phrase`${place} has ${quantity} ${noun} in it`.to(({ zone, owner = 'players' }, wanted, { filter }) =>
    exists({ kind: 'those', of: owner, if: compared(numberOf(all(filter, { zone, owner: bound('it') })), wanted) }),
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
