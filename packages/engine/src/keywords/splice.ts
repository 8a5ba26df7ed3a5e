import type { Splice } from '../cards/abilities.ts';
import type { Filter } from '../cards/selectors.ts';
import { type CostPhrase, costs } from '../cards/words/index.ts';

/** 702.47a */
export const splice = (onto: Filter, ...cost: readonly CostPhrase[]): Splice => ({
  kind: 'splice',
  keyword: 'splice',
  onto,
  cost: costs(cost),
});
