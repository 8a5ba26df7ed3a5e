import type { Counters } from '@uhrwerk/engine';
import { isSame } from './decode.ts';
import { Failed, within } from './failure.ts';

export interface Comparison {
  readonly holds: boolean;
  readonly actual: unknown;
}

export const equal = (expected: unknown, actual: unknown): Comparison => ({ holds: isSame(expected, actual), actual });

export function sameCounters(expected: Counters, actual: Counters): Comparison {
  const listed = (counters: Counters) =>
    Object.entries(counters)
      .flatMap(([name, count]) => (count === 0 ? [] : [`${count} ${name.toLowerCase()}`]))
      .sort();
  return { holds: isSame(listed(expected), listed(actual)), actual };
}

export function insist(expected: unknown, { holds, actual }: Comparison): void {
  if (!holds) throw new Failed('expectation', 'The game is not as expected.', { expected, actual });
}

/** Checks each value of a map, so that a failure points at its key. */
export function forEachKey<Value>(
  map: Readonly<Record<string, Value>>,
  check: (key: string, expected: Value) => void,
): void {
  for (const [key, expected] of Object.entries(map)) within([key], () => check(key, expected));
}
