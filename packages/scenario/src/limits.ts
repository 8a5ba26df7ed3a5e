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
  /** What the debugger replays of a script and its branches, every pass of priority included. */
  replayed: 200_000,
  /** The characters of a link. Browsers take twice as many. Unpacked, it has the limits of a file. */
  link: 1_000_000,
} as const;
