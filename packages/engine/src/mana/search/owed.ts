import { isWithin, type Need, pays } from './problem.ts';

/** How much is still to be found for each of the problem's different masks. */
export type Owed = readonly number[];

export interface Cover {
  readonly owed: Owed;
  /** See `Step.serves`. */
  readonly serves: readonly number[];
}

export function withNeeds(masks: readonly number[], owed: Owed, needs: readonly Need[]): Owed {
  if (needs.length === 0) return owed;
  const sum = owed.slice();
  for (const { accepts, count } of needs) sum[masks.indexOf(accepts)]! += count;
  return sum;
}

/** The best ways to put `units` towards what is owed. A unit never pays for generic mana while its colour is owed. */
export function coversOf(masks: readonly number[], owed: Owed, units: readonly number[]): Cover[] {
  let covers: Cover[] = [{ owed, serves: [] }];
  for (const unit of units) {
    const next: Cover[] = [];
    for (const cover of covers) {
      const open = masks.filter((mask, column) => cover.owed[column]! > 0 && pays(unit, mask));
      if (open.length === 0) next.push({ owed: cover.owed, serves: [...cover.serves, 0] });
      for (const mask of open) {
        if (open.some((other) => other !== mask && isWithin(other, mask))) continue;
        const rest = withNeeds(masks, cover.owed, [{ accepts: mask, count: -1 }]);
        if (!next.some((other) => isNoLess(rest, other.owed)))
          next.push({ owed: rest, serves: [...cover.serves, mask] });
      }
    }
    covers = next;
  }
  return covers;
}

export const isNoLess = (owed: Owed, other: Owed): boolean => owed.every((count, column) => count >= other[column]!);
