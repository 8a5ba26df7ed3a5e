import { NEEDED, type Producer, pays } from './problem.ts';

/** Whether it matters when this producer is used: it costs mana, or removes an object that can serve another first. */
export function dependsOnOrder(producer: Producer, all: readonly Producer[]): boolean {
  if (producer.cost.length > 0) return true;
  return producer.claims.some(
    (removal) =>
      removal.use.blockedBy & NEEDED &&
      all.some(({ claims }) =>
        claims.some(
          ({ use, among }) =>
            !(use.blockedBy & removal.use.marks) && among.some((group) => removal.among.includes(group)),
        ),
      ),
  );
}

/** The limits, with 0 for producers whose cost nothing could start to pay: Signets without a land. */
export function reachableLimits(producers: readonly Producer[], limits: readonly number[]): number[] {
  const reached = limits.map(() => 0);
  const supplyOf = (accepts: number): number =>
    producers.reduce((sum, { yields }, index) => {
      const most = reached[index]
        ? Math.max(...yields.map((units) => units.filter((unit) => pays(unit, accepts)).length))
        : 0;
      return most > 0 ? sum + most * reached[index]! : sum;
    }, 0);
  for (let grown = true; grown; ) {
    grown = false;
    producers.forEach(({ cost }, index) => {
      if (reached[index] === limits[index] || cost.some(({ accepts, count }) => supplyOf(accepts) < count)) return;
      reached[index] = limits[index]!;
      grown = true;
    });
  }
  return reached;
}
