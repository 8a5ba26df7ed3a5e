import type { Ability, TriggeredAbility } from '../cards/abilities.ts';
import type { CostChoices } from '../cards/continuous.ts';
import type { Cost } from '../cards/costs.ts';
import type { Effect } from '../cards/effects.ts';
import type { Amount } from '../cards/selectors.ts';
import { always, costs, entersWith, insteadIf, is, putCounters } from '../cards/words/index.ts';
import {
  type Costs,
  losesLast,
  named,
  product,
  removeOne,
  sacrifice,
  stillThere,
  triggered,
  triggeredIf,
  yourUpkeep,
} from './parts.ts';

const sacrificeUnlessPaid = (choices: CostChoices): Effect => ({
  kind: 'pay',
  player: 'you',
  costs: choices,
  no: [sacrifice('self')],
});

/** 702.30a */
export const echo = (...cost: Costs): TriggeredAbility =>
  triggeredIf('echo', yourUpkeep, is('self', { recent: true }), sacrificeUnlessPaid([costs(cost)]));

const age: Amount = { kind: 'counters', counter: 'age', of: 'self' };

/** The cost, once for each age counter. It is `null` for one that does not add up. */
function forEachAge(cost: Cost): Cost | null {
  if (cost.kind === 'mana') return { ...cost, times: age };
  if (cost.kind === 'life') return { ...cost, amount: product(cost.amount, age) };
  return 'count' in cost ? { ...cost, count: product(cost.count, age) } : null;
}

/** 702.24a */
export function cumulativeUpkeep(...cost: Costs): TriggeredAbility | null {
  const total = costs(cost).map(forEachAge);
  if (!total.every((each) => each !== null)) return null;
  return triggeredIf(
    'cumulative upkeep',
    yourUpkeep,
    is('self', stillThere),
    putCounters(1, 'age', 'self'),
    sacrificeUnlessPaid([total]),
  );
}

/** 702.32a */
export const fading = (count: number): readonly Ability[] => [
  named('fading', always(entersWith(count, 'fade'))),
  triggered('fading', yourUpkeep, insteadIf(sacrifice('self'), is('self', { counter: 'fade' }), removeOne('fade'))),
];

/** 702.63a, and without a number 702.63b. */
export const vanishing = (count?: number): readonly Ability[] => [
  ...(count === undefined ? [] : [named('vanishing', always(entersWith(count, 'time')))]),
  triggeredIf('vanishing', yourUpkeep, is('self', { counter: 'time' }), removeOne('time')),
  triggered('vanishing', losesLast('time'), sacrifice('self')),
];
