import { apply, type Parser, seq } from 'typescript-parsec';
import type { Context } from './context.ts';
import { literal } from './literal.ts';
import type { Meaning, Parses, Phrase } from './phrase.ts';
import type { Token } from './tokens.ts';

type Values<Holes> = { -readonly [Index in keyof Holes]: Holes[Index] extends Phrase<infer Value> ? Value : never };

/** Left as it is, a template means what its first hole means. */
export interface Template<Parts extends readonly unknown[]> extends Phrase<Parts[0]> {
  /** `build` gets what the holes mean, and then the context. */
  to<const Value>(build: (...parts: [...Parts, Context]) => Value): Phrase<Value>;
  as<const Value>(value: Value): Phrase<Value>;
}

type Build = (...parts: unknown[]) => unknown;
const sequence = seq as (...parsers: Parser<null, Meaning<unknown>>[]) => Parser<null, Meaning<unknown>[]>;

class Sequence implements Phrase<unknown> {
  readonly #patterns: readonly string[];
  readonly #holes: readonly Phrase<unknown>[];
  readonly #build: Build;
  #parts: readonly Phrase<unknown>[] | undefined;
  #parser: Parser<null, Meaning<unknown>> | undefined;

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
    for (const part of this.#allParts()) {
      if (part.canStartWith(first)) return true;
      if (!part.optional) break;
    }
    return false;
  }

  parse(first: Token): Parses<unknown> {
    this.#parser ??= this.#assemble();
    return this.#parser.parse(first);
  }

  #allParts(): readonly Phrase<unknown>[] {
    this.#parts ??= this.#patterns.flatMap((pattern, index) => [
      ...(pattern.trim() ? [literal(pattern.trim())] : []),
      ...this.#holes.slice(index, index + 1),
    ]);
    return this.#parts;
  }

  #assemble(): Parser<null, Meaning<unknown>> {
    const parts = this.#allParts();
    const places = parts.flatMap((part, index) => (this.#holes.includes(part) ? index : []));
    return apply(
      sequence(...parts),
      (meanings) => (context: Context) => this.#build(...places.map((place) => meanings[place]?.(context)), context),
    );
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
