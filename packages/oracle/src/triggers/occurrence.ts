import type { Condition, EventPattern, TriggeredAbility } from '@uhrwerk/engine/cards';

/** When an ability triggers. */
export type TriggerCondition = Pick<TriggeredAbility, 'on' | 'batched' | 'state' | 'zone'>;

export const both = (first: Condition | undefined, second: Condition): Condition =>
  first ? { kind: 'and', conditions: [first, second] } : second;

export const narrowedBy = (trigger: TriggerCondition, narrow: (pattern: EventPattern) => EventPattern) => ({
  ...trigger,
  on: trigger.on.map(narrow),
});

export const whileTrue = (trigger: TriggerCondition, condition: Condition): TriggerCondition =>
  narrowedBy(trigger, (pattern) => ({ ...pattern, if: both(pattern.if, condition) }));

/** Any of them, as one ability, or `null` if they count their events differently or work in different zones. */
export function anyOfThem(each: readonly TriggerCondition[]): TriggerCondition | null {
  const batches = new Set(each.flatMap(({ batched }) => batched ?? []));
  const [batched] = batches;
  const isOfItself = each.every((one) => one.batched || one.on.every(({ subject }) => typeof subject !== 'object'));
  if (batches.size > 1 || (batched && !isOfItself)) return null;
  if (each.some(({ state, zone }) => state || zone !== each[0]?.zone)) return null;
  return { on: each.flatMap(({ on }) => on), batched, zone: each[0]?.zone };
}
