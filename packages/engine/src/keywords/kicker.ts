import type { AdditionalCost } from '../cards/abilities.ts';
import { type CostPhrase, costs, wasPaid } from '../cards/words/index.ts';

/** 702.33a */
export const kicker = (...cost: readonly CostPhrase[]): AdditionalCost => ({
  kind: 'additionalCost',
  keyword: 'kicker',
  cost: costs(cost),
  optional: 'once',
});

/** 702.33d */
export const wasKicked = wasPaid('kicker');
