import type { TriggeredAbility } from '../cards/abilities.ts';
import type { Effect } from '../cards/effects.ts';
import type { Condition } from '../cards/selectors.ts';
import { all, exists, not, numberOf, onlyIf, permanent, youControl } from '../cards/words/index.ts';
import { BLESSING, designation } from './designations.ts';
import { anyTime } from './parts.ts';

const getBlessing: Effect = { kind: 'emblem', name: BLESSING, abilities: [], unique: 'player' };
const deservesBlessing: Condition = {
  kind: 'and',
  conditions: [
    { kind: 'compare', amount: numberOf(all(permanent, youControl)), atLeast: 10 },
    not(exists(designation(BLESSING, 'you'))),
  ],
};

/** 702.131a, and for a permanent 702.131b. */
export const ascendOnResolving: Effect = onlyIf(deservesBlessing, getBlessing);
export const ascend: TriggeredAbility = anyTime(deservesBlessing, getBlessing, 'ascend');
