import { COLORS, type Color, type ManaSymbols } from '../cards/terms.ts';

/** Mana symbols, read. */
export interface ManaCost {
  readonly generic: number;
  /** All the others, in order and without braces: `X`, `R`, `C`, `S`, `R/W`, `2/R`, `B/P`. */
  readonly symbols: readonly string[];
}

export const NO_MANA: ManaCost = { generic: 0, symbols: [] };

const SYMBOLS = /^(?:\{(?:\d+|[WUBRGCSX]|[WUBRGC2]\/[WUBRG](?:\/P)?|[WUBRGC]\/P)\})*$/;
const MAX_REMEMBERED = 10_000;
const remembered = new Map<ManaSymbols, ManaCost>();

export const isManaSymbols = (text: string): boolean => SYMBOLS.test(text);

export function parseMana(text: ManaSymbols): ManaCost {
  const known = remembered.get(text);
  if (known) return known;
  if (!isManaSymbols(text)) throw new Error(`Not mana symbols: ${text}`);
  const all: string[] = text.match(/[^{}]+/g) ?? [];
  const cost = {
    generic: all.filter(isNumber).reduce((sum, symbol) => sum + Number(symbol), 0),
    symbols: all.filter((symbol) => !isNumber(symbol)),
  };
  if (remembered.size < MAX_REMEMBERED) remembered.set(text, cost);
  return cost;
}

const isNumber = (symbol: string): boolean => /^\d+$/.test(symbol);

export function formatMana({ generic, symbols }: ManaCost): ManaSymbols {
  let text = generic > 0 || symbols.length === 0 ? `{${generic}}` : '';
  for (const symbol of symbols) text += `{${symbol}}`;
  return text;
}

/** How many mana it is. A symbol such as {2/R} counts for its larger half (202.3f). */
export function manaValue({ generic, symbols }: ManaCost, x = 0): number {
  let value = generic;
  for (const symbol of symbols) value += symbol === 'X' ? x : symbol[0] === '2' ? 2 : 1;
  return value;
}

export const sumOfMana = (a: ManaCost, b: ManaCost): ManaCost => ({
  generic: a.generic + b.generic,
  symbols: [...a.symbols, ...b.symbols],
});

/** A hybrid or Phyrexian symbol. */
export const hasWays = (symbol: string): boolean => symbol.length > 1;

/** The ways in which such a symbol can be announced (601.2b): a type of mana, `2` or `life`, the cheapest first. */
export function waysToPay(symbol: string): string[] {
  const halves = symbol.split('/').map((half) => (half === 'P' ? 'life' : half));
  return halves[0] === '2' ? halves.reverse() : halves;
}

export const colorsOfMana = (text: ManaSymbols): Color[] => COLORS.filter((color) => text.includes(color));
