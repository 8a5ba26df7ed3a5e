import { LIMITS as GAME_LIMITS } from '@uhrwerk/engine';

/** Well above real use. docs/scenarios.md states them. */
export const LIMITS = {
  characters: 2_000_000,
  nesting: 40,
  /** The values, punctuation marks and line breaks of a YAML file. */
  tokens: 400_000,
  /** Values in a file, with its aliases written out. */
  values: 500_000,
  aliases: 1_000,
  /** Cards in a set-up, and so the count in `3 Mountain` too. */
  cards: GAME_LIMITS.objects,
  /** In any list or map but a script. */
  items: GAME_LIMITS.objects,
  targets: 1_000,
  /** The characters of a name or a key. */
  name: 300,
  /** Life, counters and every other number but X and the seed. */
  number: 1_000_000,
  /** What one action may take before the runner gives up on it. */
  turns: 200,
  inputs: 50_000,
  /** A whole script, in the debugger with its branches, every pass of priority included. */
  replayed: 200_000,
  /** The characters of a link. Browsers take twice as many. Unpacked, it has the limits of a file. */
  link: 1_000_000,
} as const;
