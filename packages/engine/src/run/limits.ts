/** What a table holds at most. Far beyond real play, these keep a runaway combination from taking all time and memory. */
export const LIMITS = {
  /** Cards, tokens, copies and abilities, in all zones. */
  objects: 10_000,
  /** Waiting for the stack, or on it. */
  triggers: 2_000,
  /** Rounds of triggers or state-based actions, and turns, that follow each other with no decision by a player. */
  chain: 2_000,
  /** In one turn. */
  events: 100_000,
  /** In one pool. */
  mana: 20_000,
  /** Of damage, life or counters in one event. */
  amount: 1_000_000_000,
} as const;

export type GameLimit = keyof typeof LIMITS;

const LOWEST = Math.min(...Object.values(LIMITS));

/** Ends the game as it was before the running task, if `count` is too many. */
export function keepWithin(limit: GameLimit, count: number): void {
  if (count > LOWEST && count > LIMITS[limit]) throw { exceeds: limit };
}
