import type { Context } from './context.ts';
import { literal } from './literal.ts';
import { found, type Meaning, NO_PARSE, type Parse, type Parses, type Phrase } from './phrase.ts';
import type { Token } from './tokens.ts';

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

/** It does what the library's `seq` does, but allocates nothing for the many readings that come to nothing. */
class Sequence implements Phrase<unknown> {
  readonly #patterns: readonly string[];
  readonly #holes: readonly Phrase<unknown>[];
  readonly #build: Build;
  #parts: readonly { readonly phrase: Phrase<unknown>; readonly isHole: boolean }[] | undefined;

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
    for (const { phrase } of this.#allParts()) {
      if (phrase.canStartWith(first)) return true;
      if (!phrase.optional) break;
    }
    return false;
  }

  parse(first: Token): Parses<unknown> {
    const parses = this.#continued(first, first, 0, null, undefined);
    return parses ? found(parses) : NO_PARSE;
  }

  #continued(
    first: Token,
    at: Token,
    index: number,
    filling: Filling | null,
    known: Parse<unknown>[] | undefined,
  ): Parse<unknown>[] | undefined {
    const part = this.#allParts()[index];
    let parses = known;
    if (!part) {
      parses ??= [];
      parses.push({
        firstToken: first,
        nextToken: at,
        result: (context) => this.#build(...valuesOf(filling, context), context),
      });
      return parses;
    }
    const output = part.phrase.parse(at);
    if (!output.successful) return parses;
    for (const { nextToken, result } of output.candidates) {
      const filled = part.isHole ? { meaning: result, before: filling } : filling;
      parses = this.#continued(first, nextToken as Token, index + 1, filled, parses);
    }
    return parses;
  }

  #allParts() {
    this.#parts ??= this.#patterns.flatMap((pattern, index) => [
      ...(pattern.trim() ? [{ phrase: literal(pattern.trim()), isHole: false }] : []),
      ...this.#holes.slice(index, index + 1).map((phrase) => ({ phrase, isHole: true })),
    ]);
    return this.#parts;
  }
}

/**
 * Words with holes for other phrases: phrase`destroy[s] ${objects}`.to((what) => destroy(what)).
 * In the words `(a|b)` is a choice and `[a]` may be left out. No bracket may span a hole.
 */
export const phrase = <const Holes extends readonly Phrase<unknown>[]>(
  patterns: TemplateStringsArray,
  ...holes: Holes
) => new Sequence(patterns, holes, (first) => first) as unknown as Template<Values<Holes>>;
