import { found, type Parse, type Parses, type Phrase } from './phrase.ts';
import { bitOf, reach, type Token, wordsOf } from './tokens.ts';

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
const known = new Map<string, Literal>();

/** Fixed words, in any letter case. */
export function literal(pattern: string): Literal {
  const phrase = known.get(pattern) ?? new Literal(pattern);
  known.set(pattern, phrase);
  return phrase;
}

type Spelling = readonly string[];

export class Literal implements Phrase<undefined> {
  readonly optional: boolean;
  /** The bits of the words that it can end with. */
  readonly ends: number;
  /** By their first word, the longest first. */
  readonly #spellings = new Map<string, readonly Spelling[]>();
  /** The spelling of no words, if there is one. It fits anywhere. */
  readonly #empty: readonly Spelling[];

  constructor(pattern: string) {
    const sequences = spellings(pattern.toLowerCase())
      .map(wordsOf)
      .sort((a, b) => b.length - a.length);
    const groups = Map.groupBy(sequences, (words) => words[0]);
    this.#empty = groups.get(undefined)?.slice(0, 1) ?? [];
    this.optional = this.#empty.length > 0;
    this.ends = sequences.reduce((bits, words) => bits | bitOf(words.at(-1) ?? ''), 0);
    for (const [word, group] of groups) if (word) this.#spellings.set(word, [...group, ...this.#empty]);
  }

  canStartWith({ word }: Token): boolean {
    return this.#spellings.has(word);
  }

  /** Those that can begin with this token. */
  spellingsAt({ word }: Token): readonly Spelling[] {
    return this.#spellings.get(word) ?? this.#empty;
  }

  parse(first: Token): Parses<undefined> {
    const parses: Parse<undefined>[] = [];
    for (const spelling of this.spellingsAt(first)) {
      const nextToken = after(first, spelling);
      if (nextToken) parses.push({ firstToken: first, nextToken, result: nothing });
    }
    return found(parses);
  }
}

/** The token after these words, of which the first is known to fit. */
export function after(first: Token, words: Spelling): Token | undefined {
  let at = words.length === 0 ? first : first.next;
  for (let index = 1; at && index < words.length; index++) at = at.word === words[index] ? at.next : undefined;
  return at && reach(at);
}
