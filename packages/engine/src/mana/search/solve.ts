import { type Problem, type Producer, type Step, sizeOf } from './problem.ts';
import { Search } from './search.ts';

/** Paying is NP-hard, so a board built for the purpose must not hang the game. Real ones stay far below this. */
const PATIENCE = 100_000;
/** For each attempt to do without a source, once a solution is known. */
const PATIENCE_FOR_THRIFT = 400;

export const isSolvable = (problem: Problem): boolean => new Search(problem).run(limitsOf(problem), PATIENCE) !== null;

/** The solution that uses the first producer as little as possible, then the second, and so on. */
export function solve(problem: Problem): Step[] | null {
  const search = new Search(problem);
  const limits = limitsOf(problem);
  let best = search.run(limits, PATIENCE);
  for (let producer = 0; best && producer < limits.length; producer++) {
    limits[producer] = usesIn(best, producer);
    while (limits[producer]! > 0) {
      const better = search.run(limits.with(producer, limits[producer]! - 1), PATIENCE_FOR_THRIFT + 4 * best.length);
      if (!better) break;
      best = better;
      limits[producer] = usesIn(best, producer);
    }
  }
  return best;
}

const usesIn = (steps: readonly Step[], producer: number): number =>
  steps.filter((step) => step.producer === producer).length;

/** No step is worth taking unless it pays for something, so even a repeatable ability has a limit. */
function limitsOf(problem: Problem): number[] {
  const limits = problem.producers.map((producer) => limitOf(problem, producer));
  const owed = sizeOf(problem.needs);
  const useful = problem.producers.reduce(
    (sum, { cost }, index) => sum + sizeOf(cost) * (limits[index] === Infinity ? owed : limits[index]!),
    owed,
  );
  return limits.map((limit) => Math.min(limit, useful));
}

function limitOf({ groups }: Problem, { limit, claims }: Producer): number {
  let uses = limit;
  for (const { use, among, count } of claims) {
    const objects = among.reduce((sum, group) => sum + groups[group]!, 0);
    if (use.blockedBy && count > 0) uses = Math.min(uses, Math.floor(objects / count));
  }
  return uses;
}
