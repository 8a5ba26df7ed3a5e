import { type Amount, among, bound, type Comparison, numberOf, speedOf } from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  hasNode,
  later,
  listOf,
  map,
  oneOf,
  type Phrase,
  phrase,
  rule,
} from '../language/index.ts';
import { lifeChange } from './history.ts';
import { half, noted, number, numeral, plus, rounding, thatMuch, times } from './numbers.ts';
import { objects, participle, whoseObject } from './objects.ts';
import { whose } from './players.ts';
import { inPassing, thoseThatWere } from './pronouns.ts';
import { measure } from './qualities.ts';
import { counted, everythingOf, manaSpent, tally } from './tallies.ts';
import { color } from './vocabulary.ts';

/** The amount of what an earlier instruction has done. */
export function soMuchAs(done: string, context: Context): Amount {
  const ref = context.recall((each) => each.done === done)?.ref;
  if (ref === 'eventSubject') return 'eventAmount';
  return typeof ref === 'object' && ref.kind === 'bound' ? noted(ref.name) : context.refuse(`nothing was ${done}`);
}

export function excess(context: Context): Amount {
  const dealt = soMuchAs('dealt damage', context);
  return typeof dealt === 'object' && dealt.kind === 'noted'
    ? { ...dealt, excess: true }
    : context.refuse('excess of what');
}

const outcome = oneOf({
  'damage dealt this way': 'dealt damage',
  '[total] life lost this way': 'lost life',
  'life gained this way': 'gained life',
  'damage prevented this way': 'prevented',
  result: 'rolled',
});

/** "Their power" is that of each. A verb must say which that is, or the name stays without a value. */
export const THEIR_OWN = '#own';

const extreme = oneOf({ '(greatest|highest)': 'greatest', '(least|lowest)': 'least' });

const measured: Phrase<Amount> = rule<Amount>(() => [
  phrase`${whoseObject} total ${measure}`.to((of, kind) => ({ kind, of })),
  phrase`${whoseObject} ${measure}`.to((of, kind, context) => ({
    kind,
    of: context.recall(({ ref }) => ref === of)?.recalled === 'them' ? bound(THEIR_OWN) : of,
  })),
  phrase`${whoseObject} power plus its toughness`.to((of) => plus({ kind: 'power', of }, { kind: 'toughness', of })),
  phrase`${whoseObject} loyalty`.to((of) => ({ kind: 'counters', counter: 'loyalty', of })),
  phrase`the [total] ${measure} of ${rule(() => [objects, counted])}`.to((kind, of) => ({ kind, of })),
  phrase`the ${extreme} ${measure} among ${counted}`.to((kind, what, of) => ({
    kind,
    amount: { kind: what, of: bound('it') },
    of,
  })),
  phrase`${whose} life total`.to((of) => ({ kind: 'life', of })),
  phrase`the ${extreme} life total among [all] ${oneOf({ players: 'players', 'your opponents': 'opponents' })}`.to(
    (kind, of) => ({ kind, amount: { kind: 'life', of: bound('it') }, of }),
  ),
  phrase`your devotion to ${listOf(color, 'and')}`.to((colors) => ({
    kind: 'symbols',
    colors,
    of: everythingOf('you'),
  })),
  phrase`your speed`.to(() => speedOf('you')),
]);

const term: Phrase<Amount> = rule<Amount>(() => [
  number,
  inPassing(measured),
  phrase`the [total] number of ${tally}`,
  phrase`the [total] amount of ${manaSpent}`,
  phrase`the [total] [amount of] ${lifeChange}`,
  phrase`the [amount of] ${outcome}`.to(soMuchAs),
  phrase`(that damage|the damage dealt|that amount|that number|the amount of life you gained)`.to(thatMuch),
  phrase`the number of (players|players in the game)`.as(numberOf('players')),
  phrase`twice ${term}`.to((each) => times(2, each)),
  phrase`${numeral} times ${term}`.to(times),
  phrase`half [of] ${term} ${rounding}`.to(half),
  phrase`the difference`.to((context) => context.difference ?? context.refuse('the difference of what')),
  phrase`(your|their) starting life total`.as({ kind: 'startingLife' }),
  phrase`half (your|their) starting life total`.to(() => half({ kind: 'startingLife' }, 'down')),
  phrase`(the [amount of] excess damage dealt [to that creature|to it|to that permanent] this way|that excess damage)`.to(
    excess,
  ),
  phrase`the amount of {E} paid this way`.to((context) =>
    context.recall(({ done }) => done === 'paid') ? 'x' : context.refuse('nothing was paid'),
  ),
  phrase`the [last] chosen number`.as({ kind: 'chosenNumber' }),
  phrase`the greatest number of cards a player ${participle} this way`.to((done, context) => ({
    kind: 'greatest',
    amount: numberOf(among(thoseThatWere(context, done, { silent: true }), { owner: bound('it') })),
    of: 'players',
  })),
]);

/** What follows "equal to" or "where X is". */
export const amount: Phrase<Amount> = rule<Amount>(() => [
  term,
  phrase`${term} plus ${amount}`.to((a, b) => plus(a, b)),
  phrase`${term} minus ${term}`.to((a, b) => plus(a, times(-1, b))),
]);

function notNegative(of: Amount): Amount {
  const mayBeNegative =
    hasNode(of, ({ kind }) => kind === 'power' || kind === 'toughness' || kind === 'life') || contains(of, -1);
  return mayBeNegative ? { kind: 'positive', of } : of;
}

/** ", where X is ...". Its meaning is handed over, as X stands before it and pronouns stand for what is before them. */
export const whereX = rule(() => [phrase`, where X is [equal to] ${later(map(amount, notNegative))}`]);

/** "3 or less", "less than ~'s power", "X". */
export const comparison: Phrase<Comparison> = rule<Comparison>(() => [
  phrase`${number} or (less|fewer)`.to((atMost) => ({ atMost })),
  phrase`${number} or (greater|more|higher)`.to((atLeast) => ({ atLeast })),
  phrase`[exactly] ${number}`.to((equals) => ({ equals })),
  phrase`equal to ${amount}`.to((equals) => ({ equals })),
  phrase`at least ${number}`.to((atLeast) => ({ atLeast })),
  phrase`(less than or equal to|equal to or less than|no more than) ${amount}`.to((atMost) => ({ atMost })),
  phrase`(greater than or equal to|equal to or greater than) ${amount}`.to((atLeast) => ({ atLeast })),
  phrase`(less|fewer) than ${amount}`.to((limit) => ({ atMost: plus(limit, -1) })),
  phrase`(greater|more) than ${amount}`.to((limit) => ({ atLeast: plus(limit, 1) })),
  phrase`at least ${numeral} greater than ${amount}`.to((more, limit) => ({ atLeast: plus(limit, more) })),
]);

/** Before a noun: also "a", "no" and "any". */
export const quantity: Phrase<Comparison> = rule<Comparison>(() => [
  oneOf({ '(a|an|any)': { atLeast: 1 }, no: { equals: 0 } }),
  map(number, (many) => (many === 0 ? { equals: 0 } : { atLeast: many })),
  comparison,
]);
