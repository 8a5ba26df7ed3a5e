import type { Board } from './decklist.ts';
import { boardOfCategories } from './headings.ts';

export type IsCard = (name: string) => boolean;

export interface CardLine {
  /** Null if the line has none. */
  readonly count: number | null;
  readonly name: string;
  /** If the line itself says. */
  readonly board: Board | undefined;
}

const SIDEBOARD_MARK = /^SB: ?/i;
const BULLET = /^[-*•] (?=\D|\d+\D)/;
/** `4 Shock`, `4x Shock`, `4 × Shock`, `4,Shock`. */
const COUNT_FIRST = /^(\d+)(?: ?[x×] | ?[,;] ?(?!\d+ )|×| )(.+)$/i;
const COUNT_LAST = /^(.+?) [x×] ?(\d+)$/i;

/** What programs put around a name, in the order in which it comes off. */
const EXTRAS = [
  / #.*$/, // Moxfield's tags, and comments
  / \^[^^]*\^$/, // Archidekt's label
  /^\[[^[\]]*\] ?/, // XMage's [M12:136]
  /\+? ?\|.*$/, // Forge's +|ELD|2
  /( \(F\)| \*[A-Z]+\*| \[[^[\]]*\]| <[^<>]*>)+$/i, // foil marks, categories and set codes
  / \([A-Z\d_]{2,7}(:\w+)?\)( \S+)?$/i, // Arena's (M21) 159
];

/** `text` has single spaces. A name such as "Hazmat Suit (Used)" or "1996 World Champion" is left whole. */
export function readCardLine(text: string, isCard: IsCard): CardLine {
  const line = text.replace(SIDEBOARD_MARK, '').replace(BULLET, '');
  const [, categories] = / \[([^[\]]*)\]( \^[^^]*\^)?$/.exec(line) ?? [];
  const board = SIDEBOARD_MARK.test(text) ? 'sideboard' : boardOfCategories(categories ?? '');
  const [count, rest] = counted(line);
  const name = bareName(rest, isCard);
  return count !== null && !isCard(name) && isCard(line) ? { count: null, name: line, board } : { count, name, board };
}

function counted(line: string): [count: number | null, rest: string] {
  const first = COUNT_FIRST.exec(line);
  if (first) return [Number(first[1]), first[2] ?? ''];
  const last = COUNT_LAST.exec(line);
  return last ? [Number(last[2]), last[1] ?? ''] : [null, line];
}

function bareName(text: string, isCard: IsCard): string {
  let name = text;
  for (const extra of EXTRAS) if (extra.test(name) && !isCard(name)) name = name.replace(extra, '').trim();
  return name;
}
