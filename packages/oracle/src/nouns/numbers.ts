import type { Amount } from '@uhrwerk/engine/cards';
import { type Context, map, oneOf, type Phrase, phrase, rule, token } from '../language/index.ts';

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

export const thatMuch = (context: Context): Amount =>
  context.thatMuch ?? context.refuse('"that much" stands for nothing');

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
  phrase`that (much|many)`.to(thatMuch),
  phrase`(twice|double) ${number}`.to((each) => times(2, each)),
  phrase`${numeral} times X`.to((factor, context) => times(factor, theX(context))),
  phrase`X plus ${numeral}`.to((more, context) => plus(theX(context), more)),
  phrase`that many plus ${numeral}`.to((more, context) => plus(thatMuch(context), more)),
]);

/** Also "a" and "an". */
export const count: Phrase<Amount> = rule<Amount>(() => [number, phrase`(a|an)`.as(1)]);

function sizeIn(pattern: RegExp): Phrase<readonly [Amount, Amount]> {
  const side = (text: string, context: Context): Amount =>
    text.endsWith('X') ? times(text === '-X' ? -1 : 1, theX(context)) : Number(text) + 0 || 0;
  return map(
    token((text) => pattern.exec(text) ?? undefined),
    ([, power = '', toughness = ''], context) => [side(power, context), side(toughness, context)],
  );
}

/** "+2/-X". */
export const boost: Phrase<readonly [Amount, Amount]> = rule(() => [
  sizeIn(/^([+-](?:\d{1,4}|X))\/([+-](?:\d{1,4}|X))$/),
]);

/** "2/2", "X/X". */
export const size: Phrase<readonly [Amount, Amount]> = rule(() => [sizeIn(/^(\d{1,2}|X)\/(\d{1,2}|X)$/)]);

export const noted = (name: string): Amount => ({ kind: 'noted', name });

export const rounding = rule(() => [phrase`[,] rounded ${oneOf({ up: 'up', down: 'down' })}`]);

export const half = (of: Amount, round: 'up' | 'down'): Amount => ({ kind: 'quotient', of, by: 2, round });

export const ordinal = oneOf({ first: 1, second: 2, third: 3, fourth: 4, fifth: 5 });
