import { Bound, type Means } from './bound.ts';
import { Objects } from './objects.ts';
import { dependsOnOrder, reachableLimits } from './order.ts';
import { coversOf, isNoLess, type Owed, withNeeds } from './owed.ts';
import type { Problem, Step } from './problem.ts';

/** The stage at which any producer may still be used. At stage `n`, only free ones from the `n`th on. */
const ANY = -1;

/**
 * Looks for a solution backwards from the payment: a step takes its yield off what is owed, and puts its own cost on.
 * The steps whose order matters come last in the game, so they are chosen first, in every order. The other, *free*
 * producers are then gone through once, each left out if the rest can do without it.
 */
export class Search implements Means {
  objects: Objects;
  private readonly problem: Problem;
  private readonly masks: number[] = [];
  private readonly bound: Bound;
  private readonly ordered: readonly boolean[];
  private readonly deadEnds = new Set<string>();
  private limits: number[] = [];
  private budgets: number[] = [];
  private steps: Step[] = [];
  private stage = ANY;
  private patience = 0;

  constructor(problem: Problem) {
    const { needs, producers, groups } = problem;
    for (const { accepts } of [...needs, ...producers.flatMap(({ cost }) => cost)]) {
      if (!this.masks.includes(accepts)) this.masks.push(accepts);
    }
    this.problem = problem;
    this.objects = new Objects(groups);
    this.bound = new Bound(problem, this.masks);
    this.ordered = producers.map((producer) => dependsOnOrder(producer, producers));
  }

  /** A solution that uses no producer more often than `limits` says. It gives up after `patience` dead ends. */
  run(limits: readonly number[], patience: number): Step[] | null {
    const { needs, claims, producers, groups, budgets } = this.problem;
    this.objects = new Objects(groups);
    this.limits = reachableLimits(producers, limits);
    this.budgets = budgets.slice();
    this.steps = [];
    this.patience = patience;
    const owed = withNeeds(
      this.masks,
      this.masks.map(() => 0),
      needs,
    );
    if (budgets.some((budget) => budget < 0)) return null;
    return this.objects.claim(claims, () => this.visit(ANY, owed)) ? this.steps : null;
  }

  usesLeft(producer: number): number {
    if (!this.isOpen(producer, this.stage)) return 0;
    let uses = this.limits[producer]!;
    for (const { budget, amount } of this.problem.producers[producer]!.spends) {
      uses = Math.min(uses, Math.floor(this.budgets[budget]! / amount));
    }
    return uses;
  }

  private isOpen(producer: number, stage: number): boolean {
    return stage === ANY || (producer >= stage && !this.ordered[producer]);
  }

  private visit(stage: number, owed: Owed): boolean {
    if (owed.every((count) => count === 0)) return true;
    this.stage = stage;
    if (this.patience <= 0 || !this.bound.allows(owed, this)) return false;
    if (this.deadEnds.size > 0 && this.deadEnds.has(this.describe(stage, owed))) return false;
    const found =
      stage === ANY
        ? this.visit(0, owed) || this.ordered.findLastIndex((is, producer) => is && this.use(producer, ANY, owed)) >= 0
        : this.visit(stage + 1, owed) || (!this.ordered[stage] && this.use(stage, stage, owed));
    if (!found && --this.patience > 0) this.deadEnds.add(this.describe(stage, owed));
    return found;
  }

  private use(producer: number, stage: number, owed: Owed): boolean {
    this.stage = stage;
    if (this.usesLeft(producer) === 0) return false;
    const { cost, claims, yields } = this.problem.producers[producer]!;
    this.charge(producer, 1);
    const found = this.objects.claim(claims, (objects) =>
      yields.some((units, choice) =>
        coversOf(this.masks, owed, units).some(({ owed: rest, serves }) => {
          const before = withNeeds(this.masks, rest, cost);
          if (isNoLess(before, owed) || !this.visit(stage, before)) return false;
          this.steps.push({ producer, choice, objects, serves });
          return true;
        }),
      ),
    );
    this.charge(producer, -1);
    return found;
  }

  private charge(producer: number, times: number): void {
    this.limits[producer]! -= times;
    for (const { budget, amount } of this.problem.producers[producer]!.spends) this.budgets[budget]! -= amount * times;
  }

  /** All that decides whether the search can succeed from here. */
  private describe(stage: number, owed: Owed): string {
    let text = `${stage} ${owed} ${this.budgets}`;
    const groups = new Set<number>();
    this.problem.producers.forEach(({ claims }, producer) => {
      if (!this.isOpen(producer, stage)) return;
      text += ` ${this.limits[producer]}`;
      for (const { among } of claims) for (const group of among) groups.add(group);
    });
    for (const group of groups) text += ` ${this.objects.describe(group)}`;
    return text;
  }
}
