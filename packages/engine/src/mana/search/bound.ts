import { type Measure, measuresOf } from './measures.ts';
import type { Objects } from './objects.ts';
import type { Owed } from './owed.ts';
import type { Problem } from './problem.ts';
import { type Draw, type Stock, stocksOf } from './stocks.ts';

const ROUNDING = 1e-9;

/**
 * Tells from sums alone that what is owed can't be found. It never rejects a state that has a solution. Where each
 * source gives one mana for nothing it accepts no other either, and the search never has to turn back.
 */
export class Bound {
  readonly #measures: Measure[];
  readonly #stocks: readonly Stock[];
  readonly #draws: readonly Draw[];
  /** Room for one call's sums, by stock and by producer. */
  readonly #left: number[];
  readonly #counted: number[];
  readonly #isSpread: boolean[];
  /** The measures that have ever failed come first. The others are tried only in doubt. */
  #proven = 0;
  #isInDoubt = true;

  constructor(problem: Problem, masks: readonly number[]) {
    const { stocks, draws } = stocksOf(problem);
    this.#measures = measuresOf(problem.producers, masks);
    for (const { gains } of this.#measures)
      gains.sort((a, b) => b.gain / draws[b.producer]!.count - a.gain / draws[a.producer]!.count);
    this.#stocks = stocks;
    this.#draws = draws;
    this.#left = stocks.map(() => 0);
    this.#counted = stocks.map(() => 0);
    this.#isSpread = draws.map(() => false);
  }

  /** The search has met a dead end that this did not foresee. */
  doubt(): void {
    this.#isInDoubt = true;
  }

  /** `uses` is how often each producer can still be used, objects aside. */
  allows(owed: Owed, objects: Objects, uses: readonly number[]): boolean {
    const left = this.#left;
    const measures = this.#measures;
    const isSpread = this.#isSpread;
    this.#stocks.forEach(({ group, mark }, stock) => {
      left[stock] = objects.countWithout(group, mark);
    });
    this.#draws.forEach(({ stocks, count }, producer) => {
      isSpread[producer] =
        stocks.length !== 1 &&
        (stocks.length === 0 || uses[producer]! * count < stocks.reduce((sum, stock) => sum + left[stock]!, 0));
    });
    const hasChoosers = this.#draws.some(
      ({ stocks }, producer) => stocks.length > 0 && isSpread[producer] && uses[producer]! > 0,
    );
    for (let index = 0; index < (this.#isInDoubt ? measures.length : this.#proven); index++) {
      const measure = measures[index]!;
      if (this.#holds(measure, owed, uses, true) && (!hasChoosers || this.#holds(measure, owed, uses, false))) continue;
      // What has failed once is likely to fail next.
      measures.copyWithin(1, 0, index)[0] = measure;
      if (index >= this.#proven) this.#proven++;
      return false;
    }
    this.#isInDoubt = false;
    return true;
  }

  /**
   * Each object goes to the producer that makes the most of it. One that has more stocks than uses can be overrated in
   * two ways: as taking from each stock, or with `spreading` as taking from none. Both sums must suffice.
   */
  #holds({ weights, gains }: Measure, owed: Owed, uses: readonly number[], spreading: boolean): boolean {
    const left = this.#left;
    const counted = this.#counted;
    let missing = 0;
    for (let column = 0; column < owed.length; column++) missing += weights[column]! * owed[column]!;
    if (missing === 0) return true;
    for (let stock = 0; stock < counted.length; stock++) counted[stock] = 0;
    for (const { producer, gain } of gains) {
      const times = uses[producer]!;
      if (times === 0) continue;
      const { stocks, count } = this.#draws[producer]!;
      if (spreading ? this.#isSpread[producer] : stocks.length === 0) {
        missing -= gain * times;
      } else {
        for (const stock of stocks) {
          const taken = Math.min(left[stock]! - counted[stock]!, times * count);
          counted[stock]! += taken;
          missing -= (gain * taken) / count;
        }
      }
      if (missing < ROUNDING) return true;
    }
    return false;
  }
}
