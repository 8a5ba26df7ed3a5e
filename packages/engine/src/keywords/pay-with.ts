import type { PayWith } from '../cards/abilities.ts';
import { artifact, creature, described, inYour, untapped, youControl } from '../cards/words/index.ts';

/** 702.51a */
export const convoke: PayWith = {
  kind: 'payWith',
  keyword: 'convoke',
  action: 'tap',
  filter: described(untapped, creature, youControl),
  colored: true,
};

/** 702.126a */
export const improvise: PayWith = {
  kind: 'payWith',
  keyword: 'improvise',
  action: 'tap',
  filter: described(untapped, artifact, youControl),
};

/** 702.66a */
export const delve: PayWith = { kind: 'payWith', keyword: 'delve', action: 'exile', filter: inYour('graveyard') };
