import type { Protection, TriggeredAbility } from '../cards/abilities.ts';
import type { Filter } from '../cards/selectors.ts';
import {
  all,
  becomesTarget,
  type CostPhrase,
  controllerOf,
  counter,
  opponentsControl,
  unlessPays,
  when,
} from '../cards/words/index.ts';

/** 702.16 */
export const protection = (from: Filter): Protection => ({ kind: 'protection', keyword: 'protection', from });

/** What ward does, for the cards that spell it out. */
export const counterTargetingUnlessPaid = (...cost: readonly CostPhrase[]): TriggeredAbility =>
  when(
    becomesTarget('self', all(opponentsControl)),
    unlessPays(counter('eventSource'), controllerOf('eventSource'), ...cost),
  );

/** 702.21a */
export const ward = (...cost: readonly CostPhrase[]): TriggeredAbility => ({
  ...counterTargetingUnlessPaid(...cost),
  keyword: 'ward',
});
