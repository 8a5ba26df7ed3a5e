import type {
  Ability,
  ActivatedAbility,
  AdditionalCost,
  AlternativeCost,
  StaticAbility,
  TriggeredAbility,
} from '../cards/abilities.ts';
import type { Effect } from '../cards/effects.ts';
import type { Amount, Condition, EventPattern, Filter, Ref } from '../cards/selectors.ts';
import type { Zone } from '../cards/terms.ts';
import {
  activated,
  beginningOf,
  type CostPhrase,
  costs,
  gets,
  is,
  modify,
  non,
  putCounters,
  ratherThanManaCost,
  type Text,
  untilEndOfTurn,
  when,
} from '../cards/words/index.ts';

/** The phrases that several keywords are made of. */
export type Costs = readonly CostPhrase[];

export const named = <Part extends Ability>(keyword: string, ability: Part): Part => ({ ...ability, keyword });

export const triggered = (
  keyword: string,
  on: EventPattern | readonly EventPattern[],
  ...text: Text
): TriggeredAbility => named(keyword, when(on, ...text));

export const triggeredIf = (
  keyword: string,
  on: EventPattern,
  condition: Condition,
  ...text: Text
): TriggeredAbility => ({ ...triggered(keyword, on, ...text), condition });

export const asASorcery = (keyword: string, cost: Costs, ...text: Text): ActivatedAbility => ({
  ...activated(cost, ...text),
  keyword,
  sorcerySpeed: true,
});

export const workingIn = <Part extends ActivatedAbility | StaticAbility | TriggeredAbility>(
  zone: Zone,
  ability: Part,
): Part => ({ ...ability, zone });

export const alternative = (keyword: string, cost: Costs, more?: Partial<AlternativeCost>): AlternativeCost => ({
  ...ratherThanManaCost(...cost),
  keyword,
  ...more,
});

export const additional = (keyword: string, cost: Costs, optional: 'once' | 'repeatedly' = 'once'): AdditionalCost => ({
  kind: 'additionalCost',
  keyword,
  cost: costs(cost),
  optional,
});

export const unless = (condition: Condition): Condition => ({ kind: 'not', condition });
export const both = (...conditions: readonly Condition[]): Condition => ({ kind: 'and', conditions });
export const atLeast = (least: Amount, amount: Amount): Condition => ({ kind: 'compare', amount, atLeast: least });
export const thisTurn = (event: EventPattern): Condition => atLeast(1, { kind: 'thisTurn', event });
export const product = (...of: readonly Amount[]): Amount => ({ kind: 'product', of });
export const oneMoreThan = (amount: Amount): Amount => ({ kind: 'sum', of: [amount, 1] });
export const oneLessThan = (amount: Amount): Amount => ({ kind: 'sum', of: [amount, -1] });
export const powerOf = (of: Ref): Amount => ({ kind: 'power', of });
export const timesPaid = (keyword: string): Amount => ({ kind: 'paid', keyword });

export const stillThere: Filter = { status: 'there' };
export const yourUpkeep = beginningOf('upkeep', 'you');
export const sacrifice = (what: Ref): Effect => ({ kind: 'sacrifice', what });
export const signal = (keyword: string, what: Ref = 'self'): Effect => ({ kind: 'signal', what, keyword });
export const pump = (power: Amount, toughness: Amount, what: Ref = 'self'): Effect =>
  untilEndOfTurn(modify(what, gets(power, toughness)));
export const grow = (count: Amount, what: Ref = 'self'): Effect => putCounters(count, '+1/+1', what);

export const atNext = (step: 'end' | 'endCombat', ...text: Text): Effect => ({
  kind: 'delay',
  ability: when(beginningOf(step, 'players'), ...text),
});

export const hitsAPlayer: EventPattern = { type: 'damage', source: 'self', subject: 'players', detail: 'combat' };
export const resolves: EventPattern = {
  type: 'move',
  subject: 'self',
  from: 'stack',
  to: 'graveyard',
  detail: 'resolve',
};

export const removeOne = (counter: string): Effect => ({ kind: 'removeCounters', from: 'self', counter, count: 1 });
export const losesLast = (counter: string): EventPattern => ({
  type: 'removeCounters',
  subject: 'self',
  detail: counter,
  if: is('self', non({ counter })),
});

/** It happens as soon as the state holds, without the stack. */
export const anyTime = (state: Condition, effect: Effect, keyword: string): TriggeredAbility => ({
  ...when([], effect),
  state,
  immediate: true,
  keyword,
});
