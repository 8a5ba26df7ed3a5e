/** Well above real use. docs/scenarios.md states them. */
export const LIMITS = {
  characters: 2_000_000,
  nesting: 40,
  /** Values in a file, with its aliases written out. */
  values: 500_000,
  aliases: 1_000,
  /** Cards in a set-up, and so the count in `3 Mountain` too. */
  cards: 20_000,
  /** Life, counters, X and every other number but the seed. */
  number: 1_000_000,
  /** What one action may take before the runner gives up on it. */
  turns: 200,
  inputs: 50_000,
} as const;
