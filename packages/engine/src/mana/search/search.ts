import { Bound } from './bound.ts';
import { Objects } from './objects.ts';
import { coversOf, isNoLess, type Owed, withNeeds } from './owed.ts';
import type { Problem, Step } from './problem.ts';
import { reachableLimits, type Schedule, scheduleOf } from './schedule.ts';

/** The search recurses for each step, so longer payments are left to the player. */
export const MAX_STEPS = 500;

/**
 * Looks for a solution backwards from the payment: a step takes its yield off what is owed, and puts its own cost on.
 * It goes through the stages once, and leaves each as soon as the later ones can do the rest.
 */
export class Search {
  readonly #problem: Problem;
  /** The different things that needs accept: the columns of `Owed`. */
  readonly #masks: readonly number[];
  readonly #bound: Bound;
  readonly #schedule: Schedule;
  /** By producer. */
  readonly #stageOf: readonly number[];
  readonly #deadEnds = new Set<string>();
  #objects: Objects;
  #limits: number[] = [];
  /** By producer: the objects that are reserved for each of its uses. */
  #reservations: Step['objects'][][] = [];
  #budgets: number[] = [];
  #steps: Step[] = [];
  #patience = 0;
  #depth = 0;

  constructor(problem: Problem) {
    const { needs, producers, groups } = problem;
    this.#problem = problem;
    this.#masks = [...new Set([...needs, ...producers.flatMap(({ cost }) => cost)].map(({ accepts }) => accepts))];
    this.#schedule = scheduleOf(producers);
    this.#bound = new Bound({ ...problem, producers: this.#schedule.producers }, this.#masks);
    this.#stageOf = this.#schedule.producers.map((_, producer) =>
      this.#schedule.stages.findIndex((stage) => stage.includes(producer)),
    );
    this.#objects = new Objects(groups);
  }

  /** A solution that uses no producer more often than `limits` says. It gives up after `patience` states. */
  run(limits: readonly number[], patience: number): Step[] | null {
    const { needs, claims, producers, groups, budgets } = this.#problem;
    if (budgets.some((budget) => budget < 0)) return null;
    this.#objects = new Objects(groups);
    this.#limits = reachableLimits(producers, limits);
    this.#reservations = producers.map(() => []);
    for (const producer of this.#schedule.reserved) {
      this.#limits.push(this.#limits[producer]!);
      this.#limits[producer] = 0;
    }
    this.#budgets = budgets.slice();
    this.#steps = [];
    this.#patience = patience;
    this.#bound.doubt();
    const owed = withNeeds(this.#masks, Array<number>(this.#masks.length).fill(0), needs);
    if (!this.#objects.claim(claims, () => this.#visit(0, owed))) return null;
    const { isOrdered } = this.#schedule;
    // Where order is free, what the player minds least comes first: lands are tapped before anything is sacrificed.
    const free = this.#steps.filter(({ producer }) => !isOrdered[producer]).sort((a, b) => b.producer - a.producer);
    return [...free, ...this.#steps.filter(({ producer }) => isOrdered[producer])];
  }

  #visit(stage: number, owed: Owed): boolean {
    if (owed.every((count) => count === 0)) return true;
    const producers = this.#schedule.stages[stage];
    if (!producers) return false;
    if (producers.every((producer) => this.#usesLeft(producer) === 0)) return this.#visit(stage + 1, owed);
    const uses = this.#stageOf.map((own, producer) => (own < stage ? 0 : this.#usesLeft(producer)));
    if (this.#depth > MAX_STEPS) this.#patience = 0;
    if (--this.#patience < 0 || !this.#bound.allows(owed, this.#objects, uses)) return false;
    if (this.#deadEnds.size > 0 && this.#deadEnds.has(this.#describe(owed, uses))) return false;
    if (this.#visit(stage + 1, owed) || producers.some((producer) => uses[producer]! > 0 && this.#use(producer, owed)))
      return true;
    this.#bound.doubt();
    if (this.#patience >= 0) this.#deadEnds.add(this.#describe(owed, uses));
    return false;
  }

  #use(producer: number, owed: Owed): boolean {
    const reservedFor = this.#schedule.reserved[producer - this.#problem.producers.length];
    this.#charge(producer, 1);
    const found = this.#objects.claim(this.#schedule.producers[producer]!.claims, (objects) =>
      reservedFor === undefined
        ? this.#produce(producer, this.#reservations[producer]![this.#limits[producer]!] ?? objects, owed)
        : this.#reserve(reservedFor, objects, this.#stageOf[producer]!, owed),
    );
    this.#charge(producer, -1);
    return found;
  }

  #reserve(producer: number, objects: Step['objects'], stage: number, owed: Owed): boolean {
    this.#reservations[producer]![this.#limits[producer]!++] = objects;
    const found = this.#visit(stage, owed);
    this.#limits[producer]!--;
    return found;
  }

  #produce(producer: number, objects: Step['objects'], owed: Owed): boolean {
    const { cost, yields } = this.#problem.producers[producer]!;
    for (const [choice, units] of yields.entries()) {
      for (const { owed: rest, serves } of coversOf(this.#masks, owed, units)) {
        const before = withNeeds(this.#masks, rest, cost);
        if (isNoLess(before, owed) || !this.#visit(this.#stageOf[producer]!, before)) continue;
        this.#steps.push({ producer, choice, objects, serves });
        return true;
      }
    }
    return false;
  }

  #usesLeft(producer: number): number {
    let uses = this.#limits[producer]!;
    for (const { budget, amount } of this.#schedule.producers[producer]!.spends) {
      uses = Math.min(uses, Math.floor(this.#budgets[budget]! / amount));
    }
    return uses;
  }

  #charge(producer: number, times: number): void {
    this.#depth += times;
    this.#limits[producer]! -= times;
    for (const { budget, amount } of this.#schedule.producers[producer]!.spends)
      this.#budgets[budget]! -= amount * times;
  }

  /** All that decides whether the search can succeed from here. */
  #describe(owed: Owed, uses: readonly number[]): string {
    const inReach = new Set<number>();
    this.#schedule.producers.forEach(({ claims }, producer) => {
      if (uses[producer]! > 0) for (const { among } of claims) for (const group of among) inReach.add(group);
    });
    return String.fromCharCode(...owed, ...this.#budgets, ...uses, ...this.#objects.describe(inReach));
  }
}
