import { apply, opt, type ParseResult, type Parser, type ParserOutput } from 'typescript-parsec';
import type { Context } from './context.ts';
import { reach, type Token } from './tokens.ts';

/** What some words stand for. It is worked out after parsing, from left to right, so pronouns find what came before. */
export type Meaning<Value> = (context: Context) => Value;

export type Parse<Value> = ParseResult<null, Meaning<Value>>;
export type Parses<Value> = ParserOutput<null, Meaning<Value>>;

/** A parser that finds every way to read the words ahead, the preferred one first. */
export interface Phrase<Value> extends Parser<null, Meaning<Value>> {
  /** Lets a rule skip the alternatives that cannot begin here. */
  canStartWith(token: Token): boolean;
  /** It may be no words at all. */
  readonly optional?: boolean;
}

export const NO_PARSE: Parses<never> = { successful: false, error: { kind: 'Error', pos: undefined, message: '' } };

export const found = <Value>(candidates: Parse<Value>[]): Parses<Value> =>
  candidates.length === 0 ? NO_PARSE : { successful: true, candidates, error: undefined };

/** One token that `read` makes something of. It gets the token as printed, and in lower case. */
export function token<Value>(read: (text: string, word: string) => Value | undefined): Phrase<Value> {
  return {
    canStartWith: ({ text, word }) => read(text, word) !== undefined,
    parse(first: Token) {
      const value = first.next && read(first.text, first.word);
      if (!first.next || value === undefined) return NO_PARSE;
      return found([{ firstToken: first, nextToken: reach(first.next), result: () => value }]);
    },
  };
}

function wrapped<From, To>(inner: Phrase<From>, wrap: (meaning: Meaning<From>) => Meaning<To>): Phrase<To> {
  const { parse } = apply(inner, wrap);
  return { parse, canStartWith: (first) => inner.canStartWith(first), optional: inner.optional };
}

export const map = <From, To>(inner: Phrase<From>, to: (value: From, context: Context) => To): Phrase<To> =>
  wrapped(inner, (meaning) => (context) => to(meaning(context), context));

/** Hands over the meaning itself, to be worked out in another order or in another context. */
export const later = <Value>(inner: Phrase<Value>): Phrase<Meaning<Value>> =>
  wrapped(inner, (meaning) => () => meaning);

const absent = () => undefined;

export function optional<Value>(inner: Phrase<Value>): Phrase<Value | undefined> {
  const either = apply(opt(inner), (meaning): Meaning<Value | undefined> => meaning ?? absent);
  return {
    optional: true,
    canStartWith: (first) => inner.canStartWith(first),
    parse: (first: Token) =>
      inner.canStartWith(first)
        ? either.parse(first)
        : found([{ firstToken: first, nextToken: first, result: absent }]),
  };
}

/** Also gives the words that were read, in lower case. */
export function withWords<Value>(inner: Phrase<Value>): Phrase<{ value: Value; words: readonly string[] }> {
  const { parse } = apply(inner, (meaning, [first, end]) => (context: Context) => {
    const words: string[] = [];
    for (let at = first as Token | undefined; at && at !== end; at = at.next) words.push(at.word);
    return { value: meaning(context), words };
  });
  return { parse, canStartWith: (first) => inner.canStartWith(first), optional: inner.optional };
}

/** Hands over the meaning with its first word, in lower case. */
export function withFirstWord<Value>(inner: Phrase<Value>): Phrase<{ meaning: Meaning<Value>; word: string }> {
  const { parse } = apply(inner, (meaning, [first]) => () => ({ meaning, word: (first as Token).word }));
  return { parse, canStartWith: (first) => inner.canStartWith(first), optional: inner.optional };
}
