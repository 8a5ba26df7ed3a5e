import type { Continuous, Duration } from '../continuous.ts';
import type { Effect, Effects } from '../effects.ts';
import type { Condition, Ref } from '../selectors.ts';
import { type CostPhrase, costs } from './costs.ts';

/** "You may", with whatever follows "if you do". */
export const may = (...yes: Effects): Effect => ({ kind: 'may', yes });

export const onlyIf = (condition: Condition, ...yes: Effects): Effect => ({ kind: 'if', if: condition, yes });

/** "Do `usually`. If `condition`, do `then` instead." */
export const insteadIf = (usually: Effect, condition: Condition, then: Effect): Effect => ({
  kind: 'if',
  if: condition,
  yes: [then],
  no: [usually],
});

export const unlessPays = (effect: Effect, player: Ref, ...cost: readonly CostPhrase[]): Effect => ({
  kind: 'pay',
  player,
  costs: [costs(cost)],
  no: [effect],
});

export const until = (duration: Duration, effect: Continuous): Effect => ({ kind: 'apply', effect, until: duration });
export const untilEndOfTurn = (effect: Continuous): Effect => until('endOfTurn', effect);

export const atOnce = (...effects: Effects): Effect => ({ kind: 'atOnce', effects });
