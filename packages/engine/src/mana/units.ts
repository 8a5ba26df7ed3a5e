import { MANA_TYPES, type ManaType } from '../cards/terms.ts';
import { type Need, TYPE_BITS } from './search/problem.ts';
import type { ManaCost } from './symbols.ts';

/** The bits of `search/problem.ts`. `TYPELESS` is what pays for generic mana alone: an artifact for improvise. */
export const SNOW = 1 << 6;
export const TYPELESS = 1 << 7;
const BITS: Readonly<Record<string, number>> = { W: 1, U: 2, B: 4, R: 8, G: 16, C: 32, S: SNOW };

export const UNRESTRICTED = 1 << 8;
/** Convoke and its kin pay for the spell, and for no mana ability on the way (702.51b). */
export const STAND_IN = 1 << 9;
export const FIRST_RESTRICTION = 10;

export const bitOf = (symbol: string): number => BITS[symbol] ?? 0;

export const unitOf = (type: ManaType, snow: boolean, restriction: number): number =>
  bitOf(type) | (snow ? SNOW : 0) | restriction;

export const typeOfUnit = (unit: number): ManaType => MANA_TYPES.find((type) => unit & bitOf(type)) ?? 'C';

/** `tolerated` are the restrictions that allow this payment. A hybrid symbol accepts both its types. */
export function needsOf({ generic, symbols }: ManaCost, tolerated: number): Need[] {
  const needs: { accepts: number; count: number }[] = [];
  for (const symbol of symbols) {
    const accepts = bitOf(symbol[0]!) | bitOf(symbol[2] ?? '') | tolerated;
    const same = needs.find((need) => need.accepts === accepts);
    if (same) same.count++;
    else needs.push({ accepts, count: 1 });
  }
  if (generic > 0) needs.push({ accepts: TYPE_BITS | tolerated, count: generic });
  return needs;
}
