import type { ActivatedAbility } from '../cards/abilities.ts';
import { activated, type CostPhrase, discardSelf, draw } from '../cards/words/index.ts';

/** 702.29a */
export const cycling = (...cost: readonly CostPhrase[]): ActivatedAbility => ({
  ...activated([...cost, discardSelf], draw(1)),
  keyword: 'cycling',
  zone: 'hand',
});
