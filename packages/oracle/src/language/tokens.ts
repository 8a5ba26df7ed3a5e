import type { Token as ParsecToken, TokenPosition } from 'typescript-parsec';

/** One word, number, run of mana symbols or punctuation mark. The last token of a line is empty. */
export interface Token extends ParsecToken<null> {
  /** `text` in lower case. */
  readonly word: string;
  readonly next: Token | undefined;
  readonly line: Line;
  /** What each rule has made of the line from here on. */
  memo: Map<object, unknown> | undefined;
}

export interface Line {
  /** The index of the first token that no phrase has taken. */
  reached: number;
}

const SIZE = String.raw`[+-]?(?:\d+|[XY*])\/[+-]?(?:\d+|[XY*])`;
const TOKEN = new RegExp(
  String.raw`(?:\{[^{}\s]{1,8}\})+|${SIZE}|[+-](?:\d+|X)|and\/or|'s\b|[\p{L}\d]+(?:-[\p{L}\d]+|'(?!s\b)\p{L}+)*|\S`,
  'gu',
);

/** A possessive is a token of its own, the same for one owner and for several. */
export const wordsOf = (text: string): string[] => text.replace(/s'(?= |$)/g, "s's").match(TOKEN) ?? [];

export function tokenize(words: readonly string[]): Token {
  const line = { reached: 0 };
  const at = (index: number, text: string, next: Token | undefined): Token => {
    const pos: TokenPosition = { index, rowBegin: 1, rowEnd: 1, columnBegin: index, columnEnd: index + 1 };
    return { kind: null, text, word: text.toLowerCase(), pos, next, line, memo: undefined };
  };
  return words.reduceRight((next, text, index) => at(index, text, next), at(words.length, '', undefined));
}
