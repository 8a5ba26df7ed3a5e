import {
  type Amount,
  becomeMonarch,
  bound,
  type Effects,
  inCommandZone,
  itBecomes,
  numberOf,
  type Ref,
  type Step,
  union,
} from '@uhrwerk/engine/cards';
import { type Context, oneOf, optional, type Phrase, phrase, rule, token } from '../../language/index.ts';
import { grantedAbilities } from '../../lines.ts';
import {
  amount,
  compared,
  count,
  counterName,
  forEach,
  half,
  noted,
  players,
  plus,
  rounding,
  targetPlayers,
  times,
  whose,
} from '../../nouns/index.ts';
import { actorOf, amountOf, repeated, soMany } from './results.ts';

const life: Phrase<Amount> = rule<Amount>(() => [
  soMany(phrase`life`),
  phrase`half (your|their) life ${rounding}`.to((round, { actor }) => half({ kind: 'life', of: actor }, round)),
]);

const energy = token((text) => (/^(?:\{E\})+$/.test(text) ? text.length / 3 : undefined));

const playerCounters: Phrase<{ counter: string; count: Amount }> = rule(() => [
  phrase`${energy} ${optional(forEach)}`.to((many, factor = 1) => ({ counter: 'energy', count: times(many, factor) })),
  phrase`${soMany(phrase`{E}`)}`.to((many) => ({ counter: 'energy', count: many })),
  phrase`${count} ${counterName} counter[s] ${optional(forEach)}`.to((many, counter, factor = 1) => ({
    counter,
    count: times(many, factor),
  })),
  phrase`another ${counterName} counter`.to((counter) => ({ counter, count: 1 })),
]);

/** 701.12c. */
function exchangeLife(a: Ref, b: Ref, context: Context): Effects {
  const as = context.bind();
  const yes: Effects = [
    { kind: 'note', amount: { kind: 'life', of: union(a, b) }, as },
    { kind: 'setLife', player: union(a, b), amount: plus(noted(as), times(-1, { kind: 'life', of: bound('each') })) },
  ];
  return [{ kind: 'if', if: compared(numberOf(union(a, b)), { equals: 2 }), yes }];
}

export const playerVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`gain[s] ${life}`.to((amount, context) => [
    { kind: 'gainLife', player: context.actor, amount, as: amountOf('gained life', context) },
  ]),
  phrase`lose[s] ${life}`.to((amount, context) => [
    { kind: 'loseLife', player: context.actor, amount, as: amountOf('lost life', context) },
  ]),
  phrase`get[s] ${playerCounters}`.to((counters, { actor }) => [{ kind: 'addCounters', to: actor, ...counters }]),
  phrase`${oneOf({ 'win[s]': 'win', 'lose[s]': 'lose' })} the game`.to((kind, { actor }) => [{ kind, player: actor }]),
  phrase`take[s] ${count} extra turn[s] after this one`.to((times, { actor }) =>
    repeated(times, [{ kind: 'extraTurn', player: actor }]),
  ),
  phrase`become[s] the monarch`.to(({ actor }) => [becomeMonarch(actor)]),
  phrase`get[s] an emblem with ${grantedAbilities}`.to((abilities, context) => [
    { kind: 'emblem', player: actorOf(context), name: context.face.name, abilities: abilities.map(inCommandZone) },
  ]),
  phrase`double ${whose} life total`.to((of) => [
    { kind: 'setLife', player: of, amount: times(2, { kind: 'life', of }) },
  ]),
  phrase`exchange[s] life totals with ${players}`.to((other, context) => exchangeLife(context.actor, other, context)),
]);

const COMBAT: readonly Step[] = ['beginCombat', 'attackers', 'blockers', 'firstStrike', 'damage', 'endCombat'];

/** Whole clauses about the game, whose subject does nothing. */
export const gameClause: Phrase<Effects> = rule<Effects>(() => [
  phrase`${whose} life total becomes [equal to] ${amount}`.to((player, amount) => [
    { kind: 'setLife', player, amount },
  ]),
  phrase`it becomes ${oneOf({ day: 'Day', night: 'Night' })}`.to((time) => [itBecomes(time)]),
  phrase`(after this [combat] phase, there is an additional combat phase|there is an additional combat phase after this phase)`.as(
    [{ kind: 'extraSteps', steps: COMBAT }],
  ),
  phrase`after this [main] phase, there is an additional combat phase followed by an additional main phase`.as([
    { kind: 'extraSteps', steps: [...COMBAT, 'main2'] },
  ]),
  phrase`${targetPlayers} exchange life totals`.to((both, context) =>
    exchangeLife({ kind: 'first', of: both }, { kind: 'last', of: both }, context),
  ),
]);
