import type { Token as ParsecToken, TokenPosition } from 'typescript-parsec';

/** One word, number, run of mana symbols or punctuation mark. The last token of a line is empty. */
export interface Token extends ParsecToken<null> {
  /** `text` in lower case. */
  readonly word: string;
  readonly next: Token | undefined;
  readonly line: Line;
  /** What each rule, by its number, has found out about this text. All tokens of the same text share it. */
  readonly lore: unknown[];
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

/** All printed cards together have about 5,000. */
const MAX_ENTRIES = 20_000;
const dictionary = new Map<string, Pick<Token, 'word' | 'lore'>>();

function entryFor(text: string): Pick<Token, 'word' | 'lore'> {
  if (dictionary.size > MAX_ENTRIES) dictionary.clear();
  const entry = dictionary.get(text) ?? { word: text.toLowerCase(), lore: [] };
  if (entry.lore.length === 0) dictionary.set(text, entry);
  return entry;
}

export function tokenize(words: readonly string[]): Token {
  const line = { reached: 0 };
  const at = (index: number, text: string, next: Token | undefined): Token => {
    const pos: TokenPosition = { index, rowBegin: 1, rowEnd: 1, columnBegin: index, columnEnd: index + 1 };
    const { word, lore } = entryFor(text);
    return { kind: null, text, word, pos, next, line, lore };
  };
  return words.reduceRight((next, text, index) => at(index, text, next), at(words.length, '', undefined));
}
