import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** The seed of a run's nth game, or of a game's nth seat. Neighbouring numbers give unrelated seeds. */
export function subSeed(seed: number, index: number): number {
  return scramble(scramble(seed) + index + 1) >>> 1;
}

/** The last step of MurmurHash3. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A bot's own generator. It never sees the game's. */
export class Chance {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(scramble(seed));
  }

  /** Both included. */
  between(min: number, max: number): number {
    return max <= min ? min : uniformInt(this.#generator, min, max);
  }

  flip(): boolean {
    return this.between(0, 1) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** Between `min` and `max` different items, in any order. */
  some<Item>(items: readonly Item[], min: number, max: number): Item[] {
    const left = [...items];
    const count = this.between(min, Math.min(max, items.length));
    const picked: Item[] = [];
    while (picked.length < count && left.length > 0) picked.push(...left.splice(this.between(0, left.length - 1), 1));
    return picked;
  }

  /** Adds `amount` to the shares, each point to any of them. */
  spread(amount: number, shares: readonly number[]): number[] {
    const cuts = shares.slice(1).map(() => this.between(0, amount));
    const bounds = [0, ...cuts.sort((a, b) => a - b), amount];
    return shares.map((share, index) => share + (bounds[index + 1] ?? 0) - (bounds[index] ?? 0));
  }
}
