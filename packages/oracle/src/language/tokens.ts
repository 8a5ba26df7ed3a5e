import type { Token as ParsecToken, TokenPosition } from 'typescript-parsec';

/** One word, number, run of mana symbols or punctuation mark. The last token of a line is empty. */
export interface Token extends ParsecToken<null> {
  /** `text` in lower case. */
  readonly word: string;
  readonly next: Token | undefined;
  readonly line: Line;
  /** The number of its text in the line's dictionary, by which rules remember what they have found out about it. */
  readonly entry: number;
  /** The bits of its word and of all that follow, so that a phrase need not begin what it cannot finish. */
  readonly ahead: number;
}

export interface Line {
  readonly length: number;
  readonly dictionary: Dictionary;
  /** The index of the first token that no phrase has taken. */
  reached: number;
}

/** Notes that a phrase has taken the words before this token. */
export function reach(token: Token): Token {
  token.line.reached = Math.max(token.line.reached, token.pos.index);
  return token;
}

export const ANY_WORD = 2 ** 30 - 1;

/** One of 30 bits, always the same for a word. */
export const bitOf = (word: string): number =>
  1 << ([...word].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 0) % 30);

const SIZE = String.raw`[+-]?(?:\d+|[XY*])\/[+-]?(?:\d+|[XY*])`;
const TOKEN = new RegExp(
  String.raw`(?:\{[^{}\s]{1,8}\})+|${SIZE}|[+-](?:\d+|X)|and\/or|'s\b|[\p{L}\d]+(?:-[\p{L}\d]+|'(?!s\b)\p{L}+)*|\S`,
  'gu',
);

/** A possessive is a token of its own, the same for one owner and for several. */
export const wordsOf = (text: string): string[] => text.replace(/s'(?= |$)/g, "s's").match(TOKEN) ?? [];

type Dictionary = Map<string, Pick<Token, 'word' | 'entry' | 'ahead'>>;

/** All printed cards together have about 5,000. */
const MAX_ENTRIES = 20_000;
let dictionary: Dictionary = new Map();

function newEntry(text: string): Pick<Token, 'word' | 'entry' | 'ahead'> {
  const added = { word: text.toLowerCase(), entry: dictionary.size, ahead: bitOf(text.toLowerCase()) };
  dictionary.set(text, added);
  return added;
}

/** With `ANY_WORD` as what `follows`, each phrase reads as far as it can. */
export function tokenize(words: readonly string[], follows = 0): Token {
  if (dictionary.size > MAX_ENTRIES) dictionary = new Map();
  const line = { length: words.length, dictionary, reached: 0 };
  const at = (index: number, text: string, next: Token | undefined): Token => {
    const pos: TokenPosition = { index, rowBegin: 1, rowEnd: 1, columnBegin: index, columnEnd: index + 1 };
    const { word, entry, ahead } = dictionary.get(text) ?? newEntry(text);
    return { kind: null, text, word, pos, next, line, entry, ahead: ahead | (next?.ahead ?? follows) };
  };
  return words.reduceRight((next, text, index) => at(index, text, next), at(words.length, '', undefined));
}
