import { found, NO_PARSE, type Parse, type Phrase, taken } from './phrase.ts';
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
  const phrase = known.get(pattern) ?? build(pattern);
  known.set(pattern, phrase);
  return phrase;
}

function build(pattern: string): Phrase<undefined> {
  const sequences = spellings(pattern.toLowerCase())
    .map(wordsOf)
    .sort((a, b) => b.length - a.length);
  const firstWords = new Set(sequences.map((words) => words[0]));
  const optional = firstWords.has(undefined);
  return {
    optional,
    canStartWith: ({ word }) => firstWords.has(word),
    parse(first: Token) {
      if (!optional && !firstWords.has(first.word)) return NO_PARSE;
      const parses: Parse<undefined>[] = [];
      for (const words of sequences) {
        const end = after(first, words);
        if (end) parses.push(taken(first, end, nothing));
      }
      return found(parses);
    },
  };
}

function after(first: Token, words: readonly string[]): Token | undefined {
  let at: Token | undefined = first;
  for (const word of words) at = at?.word === word ? at.next : undefined;
  return at;
}
