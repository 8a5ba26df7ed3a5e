import type { Objects } from './objects.ts';
import type { Owed } from './owed.ts';
import { isWithin, NEEDED, type Problem, type Producer, pays, TAPPED } from './problem.ts';

/** What each object of a group can give once: being tapped, or being removed. Its producers compete for it. */
interface Stock {
  readonly group: number;
  readonly mark: number;
  readonly takers: { readonly producer: number; readonly count: number }[];
}

/** One way to count mana: only that which fits `mask`. */
interface Measure {
  readonly mask: number;
  /** What one use of each producer nets at best. */
  readonly gains: readonly number[];
}

/** What the search has left to work with. */
export interface Means {
  readonly objects: Objects;
  /** How often this producer can still be used, objects aside. */
  usesLeft(producer: number): number;
}

const ROUNDING = 1e-9;

/**
 * Hall's condition: for every set of mana types, the producers must net as much of them as is owed in them. It never
 * rejects a state that has a solution. Where each source gives one mana for nothing, it accepts no other either, and
 * the search never has to turn back.
 */
export class Bound {
  private readonly masks: readonly number[];
  private readonly measures: readonly Measure[];
  private readonly stocks: Stock[] = [];
  /** Producers that use up no object. */
  private readonly unstocked: number[] = [];

  constructor({ producers, groups }: Problem, masks: readonly number[]) {
    this.masks = masks;
    this.measures = unionsOf(masks).map((mask) => ({ mask, gains: producers.map((each) => gainOf(each, mask)) }));
    const options = producers.map((each, producer) => ({ producer, takes: takesOf(each) }));
    // A producer is counted against one of the things it takes: the one that adds least to the stocks so far.
    for (const { producer, takes } of options.sort((a, b) => a.takes.length - b.takes.length)) {
      const added = takes.map(({ among, mark, count }) =>
        among.reduce((sum, group) => sum + (this.stockOf(group, mark) ? 0 : groups[group]! / count), 0),
      );
      const take = takes[added.indexOf(Math.min(...added))];
      if (!take) this.unstocked.push(producer);
      else for (const group of take.among) this.addTaker(group, take.mark, { producer, count: take.count });
    }
  }

  allows(owed: Owed, means: Means): boolean {
    const left = this.stocks.map(({ group, mark }) => means.objects.countWithout(group, mark));
    for (const { mask, gains } of this.measures) {
      let missing = 0;
      for (let column = 0; column < owed.length; column++) {
        if (isWithin(this.masks[column]!, mask)) missing += owed[column]!;
      }
      for (const producer of this.unstocked) {
        if (gains[producer]! > 0) missing -= gains[producer]! * means.usesLeft(producer);
      }
      for (let stock = 0; stock < left.length && missing > ROUNDING; stock++) {
        if (left[stock] === 0) continue;
        let best = 0;
        let all = 0;
        for (const { producer, count } of this.stocks[stock]!.takers) {
          const uses = gains[producer]! > 0 ? means.usesLeft(producer) : 0;
          if (uses === 0) continue;
          best = Math.max(best, gains[producer]! / count);
          all += gains[producer]! * uses;
        }
        missing -= Math.min(best * left[stock]!, all);
      }
      if (missing > ROUNDING) return false;
    }
    return true;
  }

  private stockOf(group: number, mark: number): Stock | undefined {
    return this.stocks.find((stock) => stock.group === group && stock.mark === mark);
  }

  private addTaker(group: number, mark: number, taker: Stock['takers'][number]): void {
    const stock = this.stockOf(group, mark);
    if (stock) stock.takers.push(taker);
    else this.stocks.push({ group, mark, takers: [taker] });
  }
}

function takesOf({ claims }: Producer) {
  return claims.flatMap(({ use, among, count }) =>
    [TAPPED, NEEDED].filter((mark) => count > 0 && use.blockedBy & mark).map((mark) => ({ among, mark, count })),
  );
}

function gainOf({ cost, yields }: Producer, mask: number): number {
  let gain = 0;
  for (const units of yields) gain = Math.max(gain, units.filter((unit) => pays(unit, mask)).length);
  for (const { accepts, count } of cost) if (isWithin(accepts, mask)) gain -= count;
  return gain;
}

/** The widest first: running out of mana altogether is the commonest way to fail. */
function unionsOf(masks: readonly number[]): number[] {
  const unions = new Set<number>();
  for (const mask of masks) {
    for (const union of [...unions]) unions.add(union | mask);
    unions.add(mask);
  }
  return [...unions].sort((a, b) => b - a);
}
