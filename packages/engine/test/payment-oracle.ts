// The rules of a problem played forwards and by brute force, sharing no logic with the search.
import { pays, USES } from '../src/mana/search/problem.ts';

const IN_PAYMENT = [USES.tapInPayment, USES.removeInPayment];
const TAPS = [USES.tap, USES.tapAndRemove, USES.tapInPayment];
const REMOVES = [USES.remove, USES.tapAndRemove, USES.removeInPayment];

const isStandIn = (producer) => producer.claims.some(({ use }) => IN_PAYMENT.includes(use));
const groupOfEach = (problem) => problem.groups.flatMap((size, group) => Array(size).fill(group));
const expand = (needs) => needs.flatMap(({ accepts, count }) => Array(count).fill(accepts));

const start = (problem) => ({
  objects: groupOfEach(problem).map(() => 'untapped'),
  pool: [],
  budgets: problem.budgets,
  limits: problem.producers.map(({ limit }) => limit),
});

function afterClaim(objects, use, chosen) {
  if (new Set(chosen).size < chosen.length) return null;
  if (chosen.some((object) => objects[object] === 'gone' || (TAPS.includes(use) && objects[object] === 'tapped')))
    return null;
  const becomes = REMOVES.includes(use) ? 'gone' : TAPS.includes(use) ? 'tapped' : null;
  return objects.map((was, object) => (becomes && chosen.includes(object) ? becomes : was));
}

const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));

function afterClaims(problem, objects, claims) {
  return claims.reduceRight(
    (states, { use, among, count }) => {
      const candidates = groupOfEach(problem).flatMap((group, object) => (among.includes(group) ? [object] : []));
      return states
        .flatMap((state) => subsets(candidates, count).map((chosen) => afterClaim(state, use, chosen)))
        .filter(Boolean);
    },
    [objects],
  );
}

function poolsAfter(pool, [accepts, ...rest]) {
  if (accepts === undefined) return [pool];
  const fitting = [...new Set(pool)].filter((unit) => pays(unit, accepts));
  const pools = fitting.flatMap((unit) => poolsAfter(pool.toSpliced(pool.indexOf(unit), 1), rest));
  return [...new Map(pools.map((each) => [String(each), each])).values()];
}

function charged(state, problem, index) {
  const budgets = [...state.budgets];
  for (const { budget, amount } of problem.producers[index].spends) budgets[budget] -= amount;
  const limits = state.limits.with(index, state.limits[index] - 1);
  return [...budgets, ...limits].every((left) => left >= 0) ? { budgets, limits } : null;
}

const isPaid = (problem, { pool, objects }) =>
  poolsAfter(pool, expand(problem.needs)).length > 0 && afterClaims(problem, objects, problem.claims).length > 0;

export function hasSolution(problem) {
  const seen = new Set();
  const explore = (state, paying) => {
    const key = JSON.stringify([state, paying]);
    if (seen.has(key)) return false;
    seen.add(key);
    if (isPaid(problem, state)) return true;
    return problem.producers.some((producer, index) => {
      const left = (!paying || isStandIn(producer)) && charged(state, problem, index);
      if (!left) return false;
      return afterClaims(problem, state.objects, producer.claims).some((objects) =>
        poolsAfter(state.pool, expand(producer.cost)).some((pool) =>
          producer.yields.some((units) =>
            explore({ ...left, objects, pool: [...pool, ...units].sort() }, isStandIn(producer)),
          ),
        ),
      );
    });
  };
  return explore(start(problem), false);
}

/** Whether the steps, taken as they are with the mana earmarked as they say, pay. */
export function solves(problem, steps) {
  let state = start(problem);
  const earmarks = [];
  const take = (needs) =>
    expand(needs).every((accepts) => earmarks.includes(accepts) && earmarks.splice(earmarks.indexOf(accepts), 1));
  const standIns = steps.filter((step) => isStandIn(problem.producers[step.producer]));
  for (const step of [...steps.filter((each) => !standIns.includes(each)), ...standIns]) {
    const { claims, cost, yields } = problem.producers[step.producer];
    const objects = claims.reduceRight((before, { use, among, count }, index) => {
      const chosen = step.objects[index];
      const fits = chosen.length === count && chosen.every((object) => among.includes(groupOfEach(problem)[object]));
      return before && fits && afterClaim(before, use, chosen);
    }, state.objects);
    const left = charged(state, problem, step.producer);
    if (!objects || !left || !take(cost)) return false;
    if (step.serves.some((accepts, index) => accepts !== 0 && !pays(yields[step.choice][index], accepts))) return false;
    earmarks.push(...step.serves);
    state = { ...left, objects };
  }
  return take(problem.needs) && afterClaims(problem, state.objects, problem.claims).length > 0;
}
