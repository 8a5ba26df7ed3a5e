import {
  type Amount,
  all,
  BLESSING,
  bound,
  type Comparison,
  type Condition,
  designation,
  EXPLORER,
  exists,
  INITIATIVE,
  is,
  MONARCH,
  non,
  numberOf,
  type Ref,
  speedOf,
  temptations,
} from '@uhrwerk/engine/cards';
import { listOf, map, oneOf, type Phrase, phrase, rule, series } from '../language/index.ts';
import { comparison, quantity } from './amounts.ts';
import { type PastDeed, pastDeed } from './history.ts';
import { allOfThese, anyOfThese, compared, not } from './logic.ts';
import { aNoun, noun } from './noun.ts';
import { numeral, plus } from './numbers.ts';
import { objects } from './objects.ts';
import { anyPlayer, players } from './players.ts';
import { counterName } from './vocabulary.ts';

/** What holds of one player. */
type State = (player: Ref) => Condition;
type Stock = (player: Ref) => Amount;

const life: Stock = (of) => ({ kind: 'life', of });

const held: Phrase<Stock> = rule<Stock>(() => [
  phrase`life`.as(life),
  phrase`${noun} in ${oneOf({ '[your|their] hand': 'hand', '(your|their) graveyard': 'graveyard', '(your|their) library': 'library' })}`.to(
    ({ filter }, zone) =>
      (owner: Ref) =>
        numberOf(all(filter, { zone, owner })),
  ),
  phrase`${counterName} counter[s]`.to((counter) => (of: Ref) => ({ kind: 'counters', counter, of })),
]);

const controlled: Phrase<Stock> = rule<Stock>(() => [
  map(
    noun,
    ({ filter }) =>
      (controller: Ref) =>
        numberOf(all(filter, { controller })),
  ),
]);

const direction = oneOf({ more: 1, '(less|fewer)': -1 });

/** "Than an opponent" holds if it does for one of them, and "than each opponent" if it does for all. */
const rival = rule<{ of: Ref; each: boolean }>(() => [
  phrase`each opponent`.as({ of: 'opponents', each: true }),
  phrase`(each|any) other player`.as({ of: 'players', each: true }),
  phrase`${anyPlayer} [do|does]`.to((of) => ({ of, each: false })),
]);

function exceeding(sign: number, stock: Stock, { of, each }: { of: Ref; each: boolean }): State {
  const kind = sign > 0 === each ? 'greatest' : 'least';
  return (player) => {
    const others: Ref = of === 'players' ? { kind: 'except', of, but: player } : of;
    const theirs: Amount =
      of === 'opponents' || of === 'players' ? { kind, amount: stock(bound('it')), of: others } : stock(of);
    return compared(stock(player), sign > 0 ? { atLeast: plus(theirs, 1) } : { atMost: plus(theirs, -1) });
  };
}

const possession = (stock: Phrase<Stock>): Phrase<State> =>
  rule<State>(() => [
    phrase`${quantity} ${stock}`.to((wanted, many) => (player: Ref) => compared(many(player), wanted)),
    phrase`${direction} ${stock} than ${rival}`.to(exceeding),
  ]);

const holding = rule(() => [possession(held)]);

const controlling: Phrase<State> = rule<State>(() => [
  map(
    aNoun,
    ({ filter }) =>
      (controller: Ref) =>
        exists(all(filter, { controller })),
  ),
  possession(controlled),
  map(
    objects,
    (what) => (controller: Ref) => exists({ kind: 'among', of: what, filter: { controller, status: 'there' } }),
  ),
]);

const each =
  (join: (conditions: readonly Condition[]) => Condition) =>
  (states: readonly State[]): State =>
  (player) =>
    join(states.map((state) => state(player)));

const negated =
  (state: State): State =>
  (player) =>
    not(state(player));

const ONCE: Comparison = { atLeast: 1 };

const having =
  ({ amount, wanted = ONCE }: PastDeed): State =>
  (player) =>
    compared(amount(player), wanted);

const designated =
  (name: string): State =>
  (player) =>
    exists(designation(name, player));

const undone = oneOf<(player: Ref) => Amount>({
  'attack [with a creature]': (by) => ({ kind: 'thisTurn', event: { type: 'attack', by } }),
  'cast a spell': (player) => ({ kind: 'thisTurn', event: { type: 'cast', player } }),
  'play a land': (player) => ({ kind: 'thisTurn', event: { type: 'move', detail: 'play', player } }),
  'lose life': (player) => ({ kind: 'thisTurn', event: { type: 'loseLife', player } }),
});

/** What follows a player in a condition. */
export const playerState: Phrase<State> = rule<State>(() => [
  phrase`control[s] ${listOf(controlling, 'and')}`.to(each(allOfThese)),
  phrase`control[s] ${series(controlling, 'or')}`.to(each(anyOfThese)),
  phrase`(don't|doesn't) control ${controlling}`.to(negated),
  phrase`(has|have) ${holding}`,
  phrase`[has|have] ${pastDeed} this turn`.to(having),
  phrase`(hasn't|haven't) ${pastDeed} this turn`.to((deed) => negated(having(deed))),
  phrase`didn't ${undone} this turn`.to((amount) => negated(having({ amount }))),
  phrase`(has|have) the initiative`.as(designated(INITIATIVE)),
  phrase`(has|have) completed a dungeon`.as(designated(EXPLORER)),
  phrase`(is|are) the monarch`.as(designated(MONARCH)),
  phrase`(has|have) the city's blessing`.as(designated(BLESSING)),
  phrase`(has|have) max speed`.as((player: Ref) => compared(speedOf(player), { atLeast: 4 })),
  phrase`is poisoned`.as((of: Ref) => compared({ kind: 'counters', counter: 'poison', of }, ONCE)),
  phrase`control[s] ${noun} with total ${oneOf({ power: 'power', toughness: 'toughness' })} ${comparison}`.to(
    ({ filter }, kind, wanted) =>
      (controller: Ref) =>
        compared({ kind, of: all(filter, { controller }) }, wanted),
  ),
  phrase`cast ${quantity} spell[s] last turn`.to(
    (wanted) => (player: Ref) => compared({ kind: 'lastTurn', event: { type: 'cast', player } }, wanted),
  ),
  phrase`lost life last turn`.as((player: Ref) =>
    compared({ kind: 'lastTurn', event: { type: 'loseLife', player } }, ONCE),
  ),
  phrase`(has|have) at least ${numeral} life more than (your|their) starting life total`.to(
    (more) => (player: Ref) => compared(life(player), { atLeast: plus({ kind: 'startingLife' }, more) }),
  ),
  phrase`didn't cast ${aNoun} this turn`.to(
    ({ filter }) =>
      (player: Ref) =>
        compared({ kind: 'thisTurn', event: { type: 'cast', player, subject: all(filter) } }, { equals: 0 }),
  ),
]);

const someOf = (of: Ref, state: State): Condition => exists({ kind: 'those', of, if: state(bound('it')) });

const group = oneOf<Ref>({ opponent: 'opponents', player: 'players' });

export const playerCondition: Phrase<Condition> = rule<Condition>(() => [
  phrase`(a|an|any) ${group} ${playerState}`.to(someOf),
  phrase`no ${group} ${playerState}`.to((of, state) => not(someOf(of, state))),
  phrase`each ${group} ${playerState}`.to((of, state) => not(someOf(of, negated(state)))),
  phrase`${players} ${playerState}`.to((player, state) => state(player)),
  phrase`you've ${pastDeed} this turn`.to((deed) => having(deed)('you')),
  phrase`you've completed a dungeon`.to(() => designated(EXPLORER)('you')),
  phrase`you chose a creature other than ~ as your Ring-bearer`.to((context) => {
    context.mention('eventSource', { nouns: ['creature'] });
    return is('eventSource', non({ is: 'self' }));
  }),
  phrase`the Ring has tempted you ${comparison} times this game`.to((wanted) => compared(temptations, wanted)),
  phrase`you have ${quantity} opponent[s]`.to((wanted) => compared({ kind: 'count', of: 'opponents' }, wanted)),
  phrase`you're the monarch`.to(() => designated(MONARCH)('you')),
]);
