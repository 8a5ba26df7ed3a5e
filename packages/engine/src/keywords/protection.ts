import type { Protection, StaticAbility, TriggeredAbility } from '../cards/abilities.ts';
import type { Filter } from '../cards/selectors.ts';
import {
  all,
  always,
  becomesTarget,
  type CostPhrase,
  cant,
  controllerOf,
  counter,
  opponentsControl,
  unlessPays,
  when,
} from '../cards/words/index.ts';
import { named } from './parts.ts';

/** 702.16 */
export const protection = (from: Filter): Protection => ({ kind: 'protection', keyword: 'protection', from });

/** What ward does, for the cards that spell it out. */
export const counterTargetingUnlessPaid = (...cost: readonly CostPhrase[]): TriggeredAbility =>
  when(
    becomesTarget('self', all({ zone: 'stack' }, opponentsControl)),
    unlessPays(counter('eventSource'), controllerOf('eventSource'), ...cost),
  );

/** 702.21a */
export const ward = (...cost: readonly CostPhrase[]): TriggeredAbility => ({
  ...counterTargetingUnlessPaid(...cost),
  keyword: 'ward',
});

/** 702.11d */
export const hexproofFrom = (quality: Filter): StaticAbility =>
  named('hexproof', always(cant('self', 'beTargeted', all(quality, opponentsControl))));
