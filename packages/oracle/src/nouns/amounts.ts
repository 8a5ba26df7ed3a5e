import { type Amount, all, type Comparison, numberOf, type Ref } from '@uhrwerk/engine/cards';
import { type Context, later, map, oneOf, type Phrase, phrase, rule, token } from '../language/index.ts';
import { isCard, noun } from './noun.ts';
import { narrowed, objects, participle, whoseObject } from './objects.ts';
import { whose } from './players.ts';
import { thoseThatWere } from './pronouns.ts';
import { measure } from './qualities.ts';
import { counterName } from './vocabulary.ts';

const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

/** In figures or in words. */
export const numeral: Phrase<number> = token((_, word) => {
  const value = /^\d{1,4}$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word);
  return value < 0 ? undefined : value;
});

const theX = (context: Context): Amount => context.x ?? context.refuse('X without a value');

export const times = (a: Amount, b: Amount): Amount =>
  a === 1 || b === 0
    ? b
    : b === 1 || a === 0
      ? a
      : typeof a === 'number' && typeof b === 'number'
        ? a * b
        : { kind: 'product', of: [a, b] };

export const plus = (...of: readonly Amount[]): Amount => ({ kind: 'sum', of });

/** What stands before a noun: "three", "X", "that many". */
export const number: Phrase<Amount> = rule<Amount>(() => [
  numeral,
  phrase`X`.to(theX),
  phrase`that (much|many)`.to((context) => context.thatMuch ?? context.refuse('"that much" stands for nothing')),
  phrase`twice ${number}`.to((each) => times(2, each)),
  phrase`X plus ${numeral}`.to((more, context) => plus(theX(context), more)),
]);

/** Also "a" and "an". */
export const count: Phrase<Amount> = rule<Amount>(() => [number, phrase`(a|an)`.as(1)]);

function sizeIn(pattern: RegExp): Phrase<readonly [Amount, Amount]> {
  const half = (text: string, context: Context): Amount =>
    text.endsWith('X') ? times(text === '-X' ? -1 : 1, theX(context)) : Number(text) + 0 || 0;
  return map(
    token((text) => pattern.exec(text) ?? undefined),
    ([, power = '', toughness = ''], context) => [half(power, context), half(toughness, context)],
  );
}

/** "+2/-X". */
export const boost: Phrase<readonly [Amount, Amount]> = rule(() => [
  sizeIn(/^([+-](?:\d{1,4}|X))\/([+-](?:\d{1,4}|X))$/),
]);

/** "2/2", "X/X". */
export const size: Phrase<readonly [Amount, Amount]> = rule(() => [sizeIn(/^(\d{1,2}|X)\/(\d{1,2}|X)$/)]);

/** Objects that are only counted, and that no pronoun stands for. */
export const counted: Phrase<Ref> = rule(() => [
  map(noun, (each, context) =>
    isCard(each) && !each.filter.zone ? context.refuse('cards in no zone') : all(each.filter),
  ),
  phrase`${noun} ${participle} this way`.to(({ filter }, done, context) =>
    narrowed(thoseThatWere(context, done), filter),
  ),
]);

/** What follows "for each" or "the number of". */
export const tally: Phrase<Amount> = rule<Amount>(() => [
  map(counted, numberOf),
  phrase`${counterName} counter[s] on ${objects}`.to((counter, of) => ({ kind: 'counters', counter, of })),
  phrase`${oneOf({ 'card type[s]': 'types', 'color[s]': 'colors' })} among ${counted}`.to((trait, of) => ({
    kind: 'distinct',
    trait,
    of,
  })),
  phrase`(opponent[s]|opponent[s] you have)`.as(numberOf('opponents')),
]);

/** "For each Elf you control". */
export const forEach: Phrase<Amount> = rule(() => [phrase`for each ${tally}`]);

const term: Phrase<Amount> = rule<Amount>(() => [
  number,
  phrase`the [total] number of ${tally}`,
  phrase`${whoseObject} ${measure}`.to((of, kind) => ({ kind, of })),
  phrase`the [total] ${measure} of ${objects}`.to((kind, of) => ({ kind, of })),
  phrase`${whose} life total`.to((of) => ({ kind: 'life', of })),
  phrase`twice ${term}`.to((each) => times(2, each)),
  phrase`${numeral} times ${term}`.to(times),
]);

/** What follows "equal to" or "where X is". */
export const amount: Phrase<Amount> = rule<Amount>(() => [
  term,
  phrase`${term} plus ${amount}`.to((a, b) => plus(a, b)),
  phrase`${term} minus ${term}`.to((a, b) => plus(a, times(-1, b))),
]);

/** ", where X is ...". Its meaning is handed over, as X stands before it and pronouns stand for what is before them. */
export const whereX = rule(() => [phrase`, where X is ${later(amount)}`]);

/** "3 or less", "less than ~'s power", "X". */
export const comparison: Phrase<Comparison> = rule<Comparison>(() => [
  phrase`${number} or (less|fewer)`.to((atMost) => ({ atMost })),
  phrase`${number} or (greater|more)`.to((atLeast) => ({ atLeast })),
  phrase`[exactly] ${number}`.to((equals) => ({ equals })),
  phrase`equal to ${amount}`.to((equals) => ({ equals })),
  phrase`at least ${number}`.to((atLeast) => ({ atLeast })),
  phrase`(less than or equal to|equal to or less than|no more than) ${amount}`.to((atMost) => ({ atMost })),
  phrase`(greater than or equal to|equal to or greater than) ${amount}`.to((atLeast) => ({ atLeast })),
  phrase`(less|fewer) than ${amount}`.to((limit) => ({ atMost: plus(limit, -1) })),
  phrase`(greater|more) than ${amount}`.to((limit) => ({ atLeast: plus(limit, 1) })),
]);
