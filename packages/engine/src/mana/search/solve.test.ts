import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasSolution, solves } from '../../../test/payment-oracle.ts';
import { bitOf, SNOW, STAND_IN, TYPELESS, UNRESTRICTED } from '../units.ts';
import { TYPE_BITS, USES } from './problem.ts';
import { isSolvable, solve } from './solve.ts';

const RESTRICTED = 1 << 10;
const [W, U, B] = ['W', 'U', 'B'].map(bitOf);

const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 4 }, { arbitrary: rare, weight: 1 });
const oneOrMore = (item, most) => mostly(fc.tuple(item), fc.array(item, { minLength: 1, maxLength: most }));
const seldom = (item) => mostly(fc.constant([]), oneOrMore(item, 2));
const count = mostly(fc.constant(1), fc.constant(2));

const unit = fc
  .tuple(
    fc.constantFrom(W, U, B),
    mostly(fc.constant(0), fc.constant(SNOW)),
    mostly(fc.constant(UNRESTRICTED), fc.constant(RESTRICTED)),
  )
  .map(([type, snow, restriction]) => type | snow | restriction);

const needs = (maxLength, extra) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.constantFrom(TYPE_BITS, TYPE_BITS, TYPE_BITS, W, U, B, W | U, SNOW), count), {
        minLength: 1,
        maxLength,
      }),
      fc.constantFrom(UNRESTRICTED, UNRESTRICTED | RESTRICTED),
    )
    .map(([list, tolerated]) => list.map(([types, count]) => ({ accepts: types | tolerated | extra, count })));

const problems = fc.array(count, { minLength: 2, maxLength: 5 }).chain((groups) => {
  const group = fc.nat(groups.length - 1);
  const among = fc.uniqueArray(group, { minLength: 1, maxLength: 3 });
  const claim = (...uses) => fc.record({ use: fc.constantFrom(...uses), among, count });
  const removalsFirst = (claims) => claims.toSorted((a, b) => (b.use.blockedBy % 4) - (a.use.blockedBy % 4));
  const own = fc.record({
    use: fc.constantFrom(USES.tap, USES.tap, USES.tap, USES.tap, USES.keep, USES.remove, USES.tapAndRemove),
    among: fc.tuple(group),
    count: fc.constant(1),
  });
  const ability = fc.record({
    cost: fc.oneof(fc.constant([]), fc.constant([]), needs(1, 0)),
    claims: fc
      .tuple(own, seldom(claim(USES.tap, USES.remove)))
      .map(([source, others]) => removalsFirst([source, ...others])),
    spends: mostly(fc.constant([]), fc.tuple(fc.record({ budget: fc.constant(0), amount: count }))),
    yields: oneOrMore(fc.array(unit, { minLength: 1, maxLength: 2 }), 3),
    limit: fc.constant(3),
  });
  const producer = (claims, yields) =>
    fc.record({ cost: fc.constant([]), claims, spends: fc.constant([]), yields, limit: count });
  const standIn = producer(
    fc.tuple(claim(USES.tapInPayment).map((each) => ({ ...each, count: 1 }))),
    fc.constantFrom(0, W, W | U).map((colors) => [[colors | TYPELESS | STAND_IN]]),
  );
  const pool = producer(fc.constant([]), fc.tuple(fc.tuple(unit)));
  return fc.record({
    groups: fc.constant(groups),
    needs: needs(3, STAND_IN),
    claims: seldom(claim(USES.tapInPayment, USES.removeInPayment, USES.keep)).map(removalsFirst),
    producers: fc.array(mostly(ability, fc.oneof(standIn, pool)), { minLength: 2, maxLength: 6 }),
    budgets: fc.tuple(fc.nat(3)),
  });
});

const runs = { numRuns: 1500, seed: 605 };
const withLimits = (problem, limits) => ({
  ...problem,
  producers: problem.producers.map((each, index) => ({ ...each, limit: limits[index] })),
});

describe('the search, against brute force', () => {
  it('finds a solution exactly when there is one, and it pays', async () => {
    const verdicts = new Set();
    await fc.assert(
      fc.property(problems, (problem) => {
        const expected = hasSolution(problem);
        const steps = solve(problem);
        verdicts.add(expected);
        expect(isSolvable(problem)).toBe(expected);
        expect(steps !== null && solves(problem, steps)).toBe(expected);
      }),
      runs,
    );
    expect(verdicts.size).toBe(2);
  });

  it('uses no producer more than it must, given those that the player minds more', async () => {
    await fc.assert(
      fc.property(problems, (problem) => {
        const steps = solve(problem) ?? [];
        const uses = problem.producers.map((_, index) => steps.filter(({ producer }) => producer === index).length);
        uses.forEach((used, index) => {
          if (used === 0) return;
          const limits = problem.producers.map(({ limit }, other) => (other < index ? uses[other] : limit));
          expect(hasSolution(withLimits(problem, limits.with(index, used - 1)))).toBe(false);
        });
      }),
      runs,
    );
  });
});
