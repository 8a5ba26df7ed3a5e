import type { PayWith } from '../cards/abilities.ts';
import { anyOf, artifact, creature, described, untapped, youControl } from '../cards/words/index.ts';

/** 701.67a */
export const waterbend = (most: number): PayWith => ({
  kind: 'payWith',
  keyword: 'waterbend',
  action: 'tap',
  filter: described(untapped, anyOf(artifact, creature), youControl),
  most,
});
