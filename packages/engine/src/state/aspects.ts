/** The parts of a game that change all the time, as bits. The board mostly outlasts a change to one of them. */
export const Aspect = {
  none: 0,
  tapped: 1,
  /** All objects but permanents, and the players' zones and pools. */
  otherZones: 2,
  combat: 4,
  /** Whose it is, and its step. */
  turn: 8,
  /** Life, damage and this turn's events. */
  other: 16,
  anything: 31,
  /** Hands and the stack, which step 1 of a cast changes. It comes with `otherZones`. */
  announcing: 32,
} as const;
