import { isWithin, type Producer, pays } from './problem.ts';

/** One way to weigh mana, under which the producers must net as much as is owed. */
export interface Measure {
  /** What one owed mana of each mask weighs at least. */
  readonly weights: readonly number[];
  /** The producers that can net anything, with what one use nets at best. */
  readonly gains: { readonly producer: number; readonly gain: number }[];
}

/**
 * One measure for each set of types, which counts only that mana: Hall's condition. If mana can be bought with mana
 * there is a second for each, which counts that mana twice and the rest once. It sees that a colour costs quantity.
 */
export function measuresOf(producers: readonly Producer[], masks: readonly number[]): Measure[] {
  const [all = 0, ...narrower] = unionsOf(masks);
  const tradesOff = producers.some(({ cost }) => cost.length > 0);
  const setsOfMasks = [
    [all],
    ...narrower.map((mask) => [mask]),
    ...(tradesOff
      ? narrower.flatMap((mask) => [
          [mask, all],
          [mask, mask, all],
        ])
      : []),
  ];
  return setsOfMasks.map((sets) => measureOf(producers, masks, sets));
}

/** Mana weighs one for each of `sets` that it is in. */
function measureOf(producers: readonly Producer[], masks: readonly number[], sets: readonly number[]): Measure {
  const weightOf = (accepts: number) => sets.reduce((sum, set) => sum + Number(isWithin(accepts, set)), 0);
  const gains: { producer: number; gain: number }[] = [];
  producers.forEach(({ cost, yields }, producer) => {
    let gain = 0;
    for (const units of yields) {
      let weight = 0;
      for (const unit of units) for (const set of sets) if (pays(unit, set)) weight++;
      gain = Math.max(gain, weight);
    }
    for (const { accepts, count } of cost) gain -= weightOf(accepts) * count;
    if (gain > 0) gains.push({ producer, gain });
  });
  return { weights: masks.map(weightOf), gains };
}

/** The widest first. */
function unionsOf(masks: readonly number[]): number[] {
  const unions = new Set<number>();
  for (const mask of masks) {
    for (const union of [...unions]) unions.add(union | mask);
    unions.add(mask);
  }
  return [...unions].sort((a, b) => b - a);
}
