import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Run } from './run.ts';

/** Each `stream` of a seed is a sequence of its own, so that two tables don't roll alike. */
export function seedRandom(seed: number, stream: number): readonly number[] {
  const generator = xoroshiro128plus(seed);
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return generator.getState();
}

/** From `min` to `max`, both included. */
export function randomInt({ state }: Run, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(state.random);
  const value = uniformInt(generator, min, max);
  state.random = generator.getState();
  return value;
}

export function shuffled<Item>({ state }: Run, items: readonly Item[]): Item[] {
  const generator = xoroshiro128plusFromState(state.random);
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const picked = uniformInt(generator, 0, last);
    [result[last], result[picked]] = [result[picked] as Item, result[last] as Item];
  }
  state.random = generator.getState();
  return result;
}
