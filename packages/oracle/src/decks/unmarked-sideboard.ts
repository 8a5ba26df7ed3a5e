import type { Entry } from './decklist.ts';

/** A line of cards, and what came between it and the one before. */
export interface Listed extends Entry {
  readonly text: string;
  readonly hasCount: boolean;
  readonly blankLines: number;
  readonly isUnderHeading: boolean;
}

/** 100.4a. */
const MAX_SIDEBOARD = 15;
/** 100.2a, 100.2b. */
const [CONSTRUCTED, LIMITED] = [60, 40];

const total = (entries: readonly Entry[]): number => entries.reduce((sum, { count }) => sum + count, 0);

/**
 * MTGO marks the sideboard with nothing but a blank line, which people also put between creatures, spells and lands.
 * Gives the index of the first entry after such a mark, or infinity.
 */
export function sideboardStart(listed: readonly Listed[]): number {
  const none = Number.POSITIVE_INFINITY;
  if (listed.some(({ board }) => board !== 'main')) return none;
  // In a list with a blank line after every line, only a wider gap counts.
  const widest = listed.slice(1).reduce((most, { blankLines }) => Math.max(most, blankLines), 1);
  const gaps = listed.flatMap(({ blankLines }, index) => (index > 0 && blankLines === widest ? index : []));
  const start = gaps.at(-1);
  if (start === undefined || listed[start]?.isUnderHeading) return none;

  const [before, after] = [total(listed.slice(0, start)), total(listed.slice(start))];
  const completesDeck = before !== LIMITED && [LIMITED, CONSTRUCTED].includes(before + after);
  if (after > MAX_SIDEBOARD || completesDeck) return none;
  return gaps.length === 1 || (before === CONSTRUCTED && gaps.length < listed.length - 1) ? start : none;
}
