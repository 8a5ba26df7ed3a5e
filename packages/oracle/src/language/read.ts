import { type Context, Senseless } from './context.ts';
import type { Phrase } from './phrase.ts';
import { ANY_WORD, type Token, tokenize, wordsOf } from './tokens.ts';

/** The longest printed line has about 200. */
export const MAX_WORDS = 300;

/** Where reading stopped. */
export interface Stop {
  readonly words: readonly string[];
  /** The first word that no phrase takes. */
  readonly at: number;
  /** Set if the words parse, but make no sense. */
  readonly reason?: string;
}

/** Reads the whole of a normalised text. If it stops, the context is as it was. */
export function read<Value>(phrase: Phrase<Value>, text: string, context: Context): { value: Value } | { stop: Stop } {
  const words = wordsOf(text);
  if (words.length > MAX_WORDS) return { stop: { words, at: MAX_WORDS, reason: `over ${MAX_WORDS} words` } };
  const parses = phrase.parse(tokenize(words));
  const whole = parses.successful && parses.candidates.find(({ nextToken }) => !(nextToken as Token).next);
  if (!whole) return { stop: stopIn(phrase, words) };
  const before = { ...context };
  try {
    const value = whole.result(context);
    return context.prelude.length > 0 ? context.refuse('a choice outside an instruction') : { value };
  } catch (error) {
    if (!(error instanceof Senseless)) throw error;
    Object.assign(context, before);
    return { stop: { words, at: words.length, reason: error.reason } };
  }
}

/** Finding the place takes a slower reading, and playing the card does not need it. */
const stopIn = (phrase: Phrase<unknown>, words: readonly string[]): Stop => ({
  words,
  get at() {
    const first = tokenize(words, ANY_WORD);
    phrase.parse(first);
    return first.line.reached;
  },
});
