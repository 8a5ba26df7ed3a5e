import { type Amount, type Comparison, type Condition, exists } from '@uhrwerk/engine/cards';

export const not = (condition: Condition): Condition =>
  condition.kind === 'not' ? condition.condition : { kind: 'not', condition };

const joinedBy =
  (kind: 'and' | 'or') =>
  (conditions: readonly Condition[]): Condition =>
    conditions.length === 1 ? (conditions[0] as Condition) : { kind, conditions };

export const allOfThese = (conditions: readonly Condition[]): Condition => joinedBy('and')(conditions);
export const anyOfThese = (conditions: readonly Condition[]): Condition => joinedBy('or')(conditions);

export function compared(amount: Amount, wanted: Comparison): Condition {
  if (typeof amount === 'object' && amount.kind === 'count') {
    if (wanted.atLeast === 1) return exists(amount.of);
    if (wanted.equals === 0) return not(exists(amount.of));
  }
  return { kind: 'compare', amount, ...wanted };
}
