import type { Context } from './context.ts';
import { after, type Literal, literal } from './literal.ts';
import { found, type Meaning, NO_PARSE, type Parse, type Parses, type Phrase } from './phrase.ts';
import { ANY_WORD, type Token } from './tokens.ts';

type Values<Holes> = { -readonly [Index in keyof Holes]: Holes[Index] extends Phrase<infer Value> ? Value : never };

/** Left as it is, a template means what its first hole means. */
export interface Template<Parts extends readonly unknown[]> extends Phrase<Parts[0]> {
  /** `build` gets what the holes mean, and then the context. */
  to<const Value>(build: (...parts: [...Parts, Context]) => Value): Phrase<Value>;
  as<const Value>(value: Value): Phrase<Value>;
}

type Build = (...parts: unknown[]) => unknown;

/** The meanings of the holes so far, the latest first. Readings that begin alike share their beginning. */
interface Filling {
  readonly meaning: Meaning<unknown>;
  readonly before: Filling | null;
}

function valuesOf(filling: Filling | null, context: Context): unknown[] {
  if (!filling) return [];
  const values = valuesOf(filling.before, context);
  values.push(filling.meaning(context));
  return values;
}

/** A hole or fixed words, and the parts after it. */
interface Part {
  readonly phrase: Phrase<unknown>;
  /** The same phrase, if it is fixed words. */
  readonly words: Literal | null;
  readonly next: Part | null;
}

/** It does what the library's `seq` does, but allocates nothing for the many readings that come to nothing. */
class Sequence implements Phrase<unknown> {
  readonly #patterns: readonly string[];
  readonly #holes: readonly Phrase<unknown>[];
  readonly #build: Build;
  #parts: Part | null = null;
  /** The `ends` of the first two fixed parts that it cannot do without. */
  #needs = ANY_WORD;
  #alsoNeeds = ANY_WORD;

  constructor(patterns: readonly string[], holes: readonly Phrase<unknown>[], build: Build) {
    this.#patterns = patterns;
    this.#holes = holes;
    this.#build = build;
  }

  to(build: Build): Phrase<unknown> {
    return new Sequence(this.#patterns, this.#holes, build);
  }

  as(value: unknown): Phrase<unknown> {
    return this.to(() => value);
  }

  canStartWith(first: Token): boolean {
    for (let part = this.#parts ?? this.#linked(); part; part = part.next) {
      if (part.phrase.canStartWith(first)) return true;
      if (!part.phrase.optional) break;
    }
    return false;
  }

  parse(first: Token): Parses<unknown> {
    const parts = this.#parts ?? this.#linked();
    if (!(first.ahead & this.#needs && first.ahead & this.#alsoNeeds)) return NO_PARSE;
    const parses = this.#continued(first, first, parts, null, undefined);
    return parses ? found(parses) : NO_PARSE;
  }

  #continued(
    first: Token,
    at: Token,
    part: Part | null,
    filling: Filling | null,
    known: Parse<unknown>[] | undefined,
  ): Parse<unknown>[] | undefined {
    let parses = known;
    if (!part) {
      const parse = { firstToken: first, nextToken: at, result: meaningOf(this.#build, filling) };
      if (!parses) return [parse];
      parses.push(parse);
    } else if (part.words) {
      for (const spelling of part.words.spellingsAt(at)) {
        const end = after(at, spelling);
        if (end) parses = this.#continued(first, end, part.next, filling, parses);
      }
    } else {
      const output = part.phrase.parse(at);
      if (!output.successful) return parses;
      for (const { nextToken, result } of output.candidates)
        parses = this.#continued(first, nextToken as Token, part.next, { meaning: result, before: filling }, parses);
    }
    return parses;
  }

  #linked(): Part | null {
    this.#parts = this.#patterns.reduceRight((rest: Part | null, pattern, index) => {
      const hole = this.#holes[index];
      const next = hole ? { phrase: hole, words: null, next: rest } : rest;
      const words = pattern.trim() ? literal(pattern.trim()) : null;
      if (words && !words.optional) [this.#needs, this.#alsoNeeds] = [words.ends, this.#needs];
      return words ? { phrase: words, words, next } : next;
    }, null);
    return this.#parts;
  }
}

function meaningOf(build: Build, filling: Filling | null): Meaning<unknown> {
  return (context) => build(...valuesOf(filling, context), context);
}

/**
 * Words with holes for other phrases: phrase`destroy[s] ${objects}`.to((what) => destroy(what)).
 * In the words `(a|b)` is a choice and `[a]` may be left out. No bracket may span a hole.
 */
export const phrase = <const Holes extends readonly Phrase<unknown>[]>(
  patterns: TemplateStringsArray,
  ...holes: Holes
) => new Sequence(patterns, holes, (first) => first) as unknown as Template<Values<Holes>>;

/** The template of two holes with a pattern between them. */
export const joined = <Left, Right>(left: Phrase<Left>, pattern: string, right: Phrase<Right>) =>
  new Sequence(['', pattern, ''], [left, right], (first) => first) as unknown as Template<[Left, Right]>;
