import type { Condition, EventPattern, TriggeredAbility } from '@uhrwerk/engine/cards';

/** When an ability triggers. */
export type TriggerCondition = Pick<
  TriggeredAbility,
  'on' | 'batched' | 'perUnit' | 'state' | 'zone' | 'once' | 'condition'
>;

/** One ability may have several conditions (603.1b). Those that count differently or work elsewhere stay `apart`. */
export interface Occurrence extends TriggerCondition {
  readonly apart?: readonly TriggerCondition[];
}

export const each = ({ apart = [], ...first }: Occurrence): TriggerCondition[] => [first, ...apart];

export const both = (first: Condition | undefined, second: Condition): Condition =>
  first ? { kind: 'and', conditions: [first, second] } : second;

export const narrowedBy = (occurrence: Occurrence, narrow: (pattern: EventPattern) => EventPattern): Occurrence =>
  anyOfThem(each(occurrence).map((trigger) => ({ ...trigger, on: trigger.on.map(narrow) })));

export const whileTrue = (trigger: Occurrence, condition: Condition): Occurrence =>
  narrowedBy(trigger, (pattern) => ({ ...pattern, if: both(pattern.if, condition) }));

export function anyOfThem(occurrences: readonly Occurrence[]): Occurrence {
  const [first, ...apart] = occurrences.flatMap(each) as [TriggerCondition, ...TriggerCondition[]];
  if (apart.length === 0) return first;
  const all = [first, ...apart];
  const batches = new Set(all.flatMap(({ batched }) => batched ?? []));
  const [batched] = batches;
  const isOfItself = all.every((one) => one.batched || one.on.every(({ subject }) => typeof subject !== 'object'));
  const differ = all.some(
    ({ state, perUnit, condition, zone }) => state || perUnit || condition || zone !== first.zone,
  );
  if (batches.size > 1 || (batched && !isOfItself) || differ) return { ...first, apart };
  return { ...first, on: all.flatMap(({ on }) => on), batched };
}
