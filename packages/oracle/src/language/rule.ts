import { alt, type Parser } from 'typescript-parsec';
import { literal } from './literal.ts';
import { found, type Meaning, map, NO_PARSE, type Parse, type Parses, type Phrase } from './phrase.ts';
import { phrase } from './template.ts';
import type { Line, Token } from './tokens.ts';

type Choice<Value> = Parser<null, Meaning<Value>>;
const anyOf = alt as <Value>(...parsers: Choice<Value>[]) => Choice<Value>;

let rulesInUse = 0;

class Rule<Value> implements Phrase<Value> {
  readonly #build: () => readonly Phrase<Value>[];
  #alternatives: readonly Phrase<Value>[] | undefined;
  #number = -1;
  /** What it has made of one line, from each token on. */
  #line: Line | undefined;
  #memo: (Parses<Value> | undefined)[] = [];

  constructor(build: () => readonly Phrase<Value>[]) {
    this.#build = build;
  }

  canStartWith(first: Token): boolean {
    return this.#choiceAt(first) !== null;
  }

  parse(first: Token): Parses<Value> {
    const known = this.#line === first.line && this.#memo[first.pos.index];
    if (known) return known;
    const choice = this.#choiceAt(first);
    if (!choice) return NO_PARSE;
    if (this.#line !== first.line) {
      this.#line = first.line;
      this.#memo = [];
    }
    const memo = this.#memo;
    const parses = onePerLength(choice.parse(first));
    memo[first.pos.index] = parses;
    return parses;
  }

  /** The alternatives that can begin with this token. */
  #choiceAt(first: Token): Choice<Value> | null {
    if (this.#number < 0) this.#number = rulesInUse++;
    const { lore } = first;
    const known = lore[this.#number] as Choice<Value> | null | undefined;
    if (known !== undefined) return known;
    this.#alternatives ??= this.#build();
    const fitting = this.#alternatives.filter((each) => each.canStartWith(first));
    const choice = fitting.length > 1 ? anyOf(...fitting) : (fitting[0] ?? null);
    // An array with gaps would be a slow one.
    while (lore.length < this.#number) lore.push(undefined);
    lore[this.#number] = choice;
    return choice;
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
  const end = ({ nextToken }: Parse<Value>) => nextToken?.pos.index ?? 0;
  const merged: Parse<Value>[] = [];
  for (const parse of parses.candidates.toSorted((a, b) => end(b) - end(a))) {
    const rival = merged.at(-1);
    if (!rival || rival.nextToken !== parse.nextToken) merged.push(parse);
    else merged[merged.length - 1] = { ...rival, result: (context) => context.either(rival.result, parse.result) };
  }
  return found(merged);
}

/** Fixed words and what each means. The keys are patterns, as in a template. */
export const oneOf = <const Value>(meanings: Readonly<Record<string, Value>>): Phrase<Value> =>
  rule(() => Object.entries(meanings).map(([pattern, value]) => map(literal(pattern), () => value)));

/** One or more, with the pattern `between` between them. */
export function several<Value>(item: Phrase<Value>, between = ''): Phrase<Value[]> {
  const items: Phrase<Value[]> = rule(() => [
    map(item, (only) => [only]),
    phrase`${item} ${between ? map(literal(between), () => null) : NOTHING} ${items}`.to((head, _, tail) => [
      head,
      ...tail,
    ]),
  ]);
  return items;
}

const NOTHING: Phrase<null> = {
  optional: true,
  canStartWith: () => false,
  parse: (first) => found([{ firstToken: first, nextToken: first, result: () => null }]),
};

/** Two or more: "A or B", "A, B, or C". `conjunction` is a pattern. */
export function series<Value>(item: Phrase<Value>, conjunction: string): Phrase<Value[]> {
  return rule(() => [
    phrase`${several(item, ',')} ${literal(`[,] ${conjunction}`)} ${item}`.to((others, _, last) => [...others, last]),
  ]);
}

/** One, or a series. */
export const listOf = <Value>(item: Phrase<Value>, conjunction: string): Phrase<Value[]> =>
  rule(() => [map(item, (only) => [only]), series(item, conjunction)]);
