/**
 * A payment as a puzzle that knows nothing of cards.
 *
 * One mana is a *unit*, and what a mana symbol accepts is a mask of the same bits: the low ones for the type, the high
 * ones for the restriction that it carries or tolerates. A unit pays if they share a bit in both halves.
 */
export const TYPE_BITS = 0xff;

export const pays = (unit: number, accepts: number): boolean =>
  (unit & accepts & TYPE_BITS) !== 0 && (unit & accepts) > TYPE_BITS;

export const isWithin = (mask: number, other: number): boolean => (mask & ~other) === 0;

export interface Need {
  readonly accepts: number;
  readonly count: number;
}

export interface Problem {
  readonly needs: readonly Need[];
  /** What the rest of the cost does to objects, after all mana abilities. */
  readonly claims: readonly Claim[];
  /** The one that the player would least like to use comes first. */
  readonly producers: readonly Producer[];
  /** The sizes of the groups of interchangeable objects. Objects are numbered through, group by group. */
  readonly groups: readonly number[];
  /** Whatever is counted and can run out: life, counters, "only once each turn". */
  readonly budgets: readonly number[];
}

/** Mana in the pool, a mana ability of one group of objects, or convoke and its kin. */
export interface Producer {
  readonly cost: readonly Need[];
  /** From the last to be paid to the first: removals, then taps, then the source's mere presence. */
  readonly claims: readonly Claim[];
  readonly spends: readonly { readonly budget: number; readonly amount: number }[];
  /** It adds one of these lists of units. */
  readonly yields: readonly (readonly number[])[];
  /** How often it can be used, if no claim or budget stops it sooner. */
  readonly limit: number;
}

export interface Claim {
  readonly use: Use;
  /** Groups, the most expendable first. */
  readonly among: readonly number[];
  readonly count: number;
}

/** The search runs from the payment backwards, so an object's marks tell what happens to it *later*. */
export const TAPPED = 1;
export const NEEDED = 2;
const REMOVED_FOR_MANA = 4;

export interface Use {
  readonly blockedBy: number;
  readonly marks: number;
}

export const USES = {
  keep: { blockedBy: 0, marks: NEEDED },
  tap: { blockedBy: TAPPED, marks: TAPPED | NEEDED },
  remove: { blockedBy: NEEDED, marks: NEEDED | REMOVED_FOR_MANA },
  tapAndRemove: { blockedBy: TAPPED | NEEDED, marks: TAPPED | NEEDED | REMOVED_FOR_MANA },
  /** In step 8, where what is sacrificed may convoke first, and what was sacrificed for mana is gone. */
  tapInPayment: { blockedBy: TAPPED | REMOVED_FOR_MANA, marks: TAPPED | NEEDED },
  removeInPayment: { blockedBy: NEEDED, marks: NEEDED },
} as const satisfies Record<string, Use>;

/** One use of a producer. A solution lists them in the order in which they happen. */
export interface Step {
  readonly producer: number;
  /** Which of its yields. */
  readonly choice: number;
  /** One list for each of its claims. */
  readonly objects: readonly (readonly number[])[];
  /** For each unit of the yield: the `accepts` of the need that it goes to, or 0 if it is left over. */
  readonly serves: readonly number[];
}

export const sizeOf = (needs: readonly Need[]): number => needs.reduce((sum, need) => sum + need.count, 0);
