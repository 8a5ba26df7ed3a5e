import { type Claim, NEEDED, type Producer, pays, TAPPED } from './problem.ts';

/** How the search goes through the producers. */
export interface Schedule {
  /** The problem's own, followed by the reservations. */
  readonly producers: readonly Producer[];
  /** The producers that are decided on together. Only those whose order matters share a stage. */
  readonly stages: readonly (readonly number[])[];
  readonly isOrdered: readonly boolean[];
  /**
   * The producers that compete for objects or budgets. The bound is sharp only once that is settled, so the first
   * stages make a *reservation* for each of their uses, and what the mana goes to is decided later.
   */
  readonly reserved: readonly number[];
}

export function scheduleOf(given: readonly Producer[]): Schedule {
  const isOrdered = given.map((producer) => dependsOnOrder(producer, given));
  const own = given.map((each, index) => (isOrdered[index] ? each : { ...each, claims: each.claims.map(usedEarly) }));
  const indexes = own.map((_, index) => index);
  const free = indexes.filter((index) => !isOrdered[index]);
  const reserved = free.filter((index) => own[index]!.claims.length > 1 || own[index]!.spends.length > 0);
  return {
    producers: [
      ...own.map((each, index) => (reserved.includes(index) ? { ...each, claims: [], spends: [] } : each)),
      ...reserved.map((index) => own[index]!),
    ],
    stages: [
      ...reserved.map((_, place) => [own.length + place]),
      indexes.filter((index) => isOrdered[index]).reverse(),
      ...free.map((index) => [index]),
    ],
    isOrdered,
    reserved,
  };
}

/** Whether it matters when this producer is used: it costs mana, or removes an object that can serve another first. */
function dependsOnOrder({ cost, claims }: Producer, all: readonly Producer[]): boolean {
  const canPrecede = (removal: Claim) => (other: Claim) =>
    !(other.use.blockedBy & removal.use.marks) && other.among.some((group) => removal.among.includes(group));
  return (
    cost.length > 0 ||
    claims.some((claim) => removes(claim) && all.some((other) => other.claims.some(canPrecede(claim))))
  );
}

const removes = ({ use }: Claim): boolean => (use.blockedBy & NEEDED) !== 0;

/** A mana ability whose order is free is activated before the others, so they may still remove what it needs. */
function usedEarly(claim: Claim): Claim {
  const { blockedBy, marks } = claim.use;
  return blockedBy & ~TAPPED ? claim : { ...claim, use: { blockedBy, marks: marks & TAPPED } };
}

/** The limits, with 0 for producers whose cost nothing could start to pay: Signets without a land. */
export function reachableLimits(producers: readonly Producer[], limits: readonly number[]): number[] {
  const reached = limits.map((limit, index) => (producers[index]!.cost.length > 0 ? 0 : limit));
  const isThere = (accepts: number, count: number): boolean => {
    let missing = count;
    return producers.some(({ yields }, index) => {
      missing -=
        reached[index]! * Math.max(0, ...yields.map((units) => units.filter((unit) => pays(unit, accepts)).length));
      return missing <= 0;
    });
  };
  for (;;) {
    const next = producers.findIndex(
      ({ cost }, index) =>
        reached[index] !== limits[index] && cost.every(({ accepts, count }) => isThere(accepts, count)),
    );
    if (next < 0) return reached;
    reached[next] = limits[next]!;
  }
}
