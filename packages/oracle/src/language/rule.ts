import { alt, type Parser } from 'typescript-parsec';
import { literal } from './literal.ts';
import { found, type Meaning, map, NO_PARSE, type Parse, type Parses, type Phrase } from './phrase.ts';
import { joined } from './template.ts';
import type { Line, Token } from './tokens.ts';

type Choice<Value> = Parser<null, Meaning<Value>>;
const anyOf = alt as <Value>(...parsers: Choice<Value>[]) => Choice<Value>;

/** The number of the set of no alternatives. 0 is a word that the rule has not met. */
const NONE = 1;
const NO_WORDS = new Uint16Array();

class Rule<Value> implements Phrase<Value> {
  readonly #build: () => readonly Phrase<Value>[];
  #alternatives: readonly Phrase<Value>[] | undefined;
  /** The sets of alternatives that begin with the same word. Thousands of words share a few, which keeps them in cache. */
  readonly #choices: (Choice<Value> | null)[] = [null, null];
  readonly #numbers = new Map([['', NONE]]);
  /** For each entry of the dictionary, the number of its set. */
  #byEntry = NO_WORDS;
  #dictionary: unknown;
  /** What it has made of one line, from each token on. */
  #line: Line | undefined;
  #memo: (Parses<Value> | undefined)[] = [];

  constructor(build: () => readonly Phrase<Value>[]) {
    this.#build = build;
  }

  canStartWith(first: Token): boolean {
    return this.#choiceAt(first) !== NONE;
  }

  parse(first: Token): Parses<Value> {
    const choice = this.#choices[this.#choiceAt(first)];
    if (!choice) return NO_PARSE;
    if (this.#line !== first.line) {
      this.#line = first.line;
      this.#memo = new Array(first.line.length + 1);
    }
    const memo = this.#memo;
    memo[first.pos.index] ??= onePerLength(choice.parse(first));
    return memo[first.pos.index] as Parses<Value>;
  }

  #choiceAt(first: Token): number {
    const isKnown = this.#dictionary === first.line.dictionary && first.entry < this.#byEntry.length;
    return (isKnown && this.#byEntry[first.entry]) || this.#learn(first);
  }

  #learn(first: Token): number {
    this.#alternatives ??= this.#build();
    const alternatives = this.#alternatives;
    const fitting = alternatives.filter((each) => each.canStartWith(first));
    const key = fitting.map((each) => alternatives.indexOf(each)).join();
    let number = this.#numbers.get(key);
    if (number === undefined) {
      number = this.#choices.push(fitting.length > 1 ? anyOf(...fitting) : (fitting[0] ?? null)) - 1;
      this.#numbers.set(key, number);
    }
    if (this.#dictionary !== first.line.dictionary) this.#byEntry = NO_WORDS;
    this.#dictionary = first.line.dictionary;
    if (first.entry >= this.#byEntry.length) {
      const longer = new Uint16Array(2 * first.entry + 32);
      longer.set(this.#byEntry);
      this.#byEntry = longer;
    }
    this.#byEntry[first.entry] = number;
    return number;
  }
}

/**
 * A named part of the grammar: any of these phrases, of which none is empty or begins with the rule itself.
 * They are built on first use, so rules may refer to each other across files and cost nothing to load.
 * Longer readings come first. Of equally long ones, the first listed that makes sense counts.
 */
export const rule = <Value>(alternatives: () => readonly Phrase<Value>[]): Phrase<Value> => new Rule(alternatives);

/** This is what keeps parsing polynomial, however ambiguous the text. */
function onePerLength<Value>(parses: Parses<Value>): Parses<Value> {
  if (!parses.successful || parses.candidates.length < 2) return parses;
  // They are few, and a general sort costs more to set up than this does to run.
  const merged: Parse<Value>[] = [];
  for (const parse of parses.candidates) {
    let at = merged.length;
    while (at > 0 && endOf(merged[at - 1] as Parse<Value>) <= endOf(parse)) at--;
    const rival = at < merged.length ? merged[at] : undefined;
    if (rival && rival.nextToken === parse.nextToken) merged[at] = either(rival, parse);
    else {
      for (let index = merged.length; index > at; index--) merged[index] = merged[index - 1] as Parse<Value>;
      merged[at] = parse;
    }
  }
  return found(merged);
}

const endOf = ({ nextToken }: Parse<unknown>): number => (nextToken as Token).pos.index;

const either = <Value>({ firstToken, nextToken, result }: Parse<Value>, other: Parse<Value>): Parse<Value> => ({
  firstToken,
  nextToken,
  result: (context) => context.either(result, other.result),
});

/** Fixed words and what each means. The keys are patterns, as in a template. */
export const oneOf = <const Value>(meanings: Readonly<Record<string, Value>>): Phrase<Value> =>
  rule(() => Object.entries(meanings).map(([pattern, value]) => map(literal(pattern), () => value)));

/** One or more, with the pattern `between` between them. */
export function several<Value>(item: Phrase<Value>, between = ''): Phrase<Value[]> {
  const items: Phrase<Value[]> = rule(() => [
    map(item, (only) => [only]),
    joined(item, between, items).to((head, tail) => [head, ...tail]),
  ]);
  return items;
}

/** Two or more: "A or B", "A, B, or C". `conjunction` is a pattern. */
export function series<Value>(item: Phrase<Value>, conjunction: string): Phrase<Value[]> {
  return rule(() => [joined(several(item, ','), `[,] ${conjunction}`, item).to((others, last) => [...others, last])]);
}

/** One, or a series. */
export const listOf = <Value>(item: Phrase<Value>, conjunction: string): Phrase<Value[]> =>
  rule(() => [map(item, (only) => [only]), series(item, conjunction)]);
