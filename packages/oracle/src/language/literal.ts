import { found, NO_PARSE, type Parse, type Parses, type Phrase, taken } from './phrase.ts';
import { type Token, wordsOf } from './tokens.ts';

const INNERMOST_GROUP = /\(([^()[\]]*)\)|\[([^()[\]]*)\]/;

/** All that a pattern stands for: `(a|b)` is a choice, and `[a]` or `[a|b]` may be left out, within a word too. */
function spellings(pattern: string): string[] {
  const group = INNERMOST_GROUP.exec(pattern);
  if (!group) return [pattern];
  const choices = group[1]?.split('|') ?? [...(group[2] ?? '').split('|'), ''];
  const [before, after] = [pattern.slice(0, group.index), pattern.slice(group.index + group[0].length)];
  return [...new Set(choices.flatMap((choice) => spellings(before + choice + after)))];
}

const nothing = () => undefined;
const known = new Map<string, Phrase<undefined>>();

/** Fixed words, in any letter case. */
export function literal(pattern: string): Phrase<undefined> {
  const phrase = known.get(pattern) ?? new Literal(pattern);
  known.set(pattern, phrase);
  return phrase;
}

class Literal implements Phrase<undefined> {
  readonly optional: boolean;
  /** By their first word, the longest first. */
  readonly #spellings: Map<string | undefined, string[][]>;

  constructor(pattern: string) {
    const sequences = spellings(pattern.toLowerCase())
      .map(wordsOf)
      .sort((a, b) => b.length - a.length);
    this.#spellings = Map.groupBy(sequences, (words) => words[0]);
    this.optional = this.#spellings.has(undefined);
  }

  canStartWith({ word }: Token): boolean {
    return this.#spellings.has(word);
  }

  parse(first: Token): Parses<undefined> {
    const sequences = this.#spellings.get(first.word);
    if (!sequences && !this.optional) return NO_PARSE;
    const parses: Parse<undefined>[] = [];
    for (const words of sequences ?? []) {
      const end = after(first, words);
      if (end) parses.push(taken(first, end, nothing));
    }
    if (this.optional) parses.push(taken(first, first, nothing));
    return found(parses);
  }
}

function after(first: Token, words: readonly string[]): Token | undefined {
  let at = first.next;
  for (let index = 1; at && index < words.length; index++) at = at.word === words[index] ? at.next : undefined;
  return at;
}
