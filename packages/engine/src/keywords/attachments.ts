import type { ActivatedAbility, Enchant } from '../cards/abilities.ts';
import type { Ref } from '../cards/selectors.ts';
import {
  activated,
  all,
  attach,
  type CostPhrase,
  creature,
  target,
  theTarget,
  youControl,
} from '../cards/words/index.ts';

/** 702.5. It also gives an Aura spell its target (303.4a), so an Aura has no `spell` ability. */
export const enchant = (among: Ref): Enchant => ({ kind: 'enchant', keyword: 'enchant', among });

/** 702.6a */
export const equip = (...cost: readonly CostPhrase[]): ActivatedAbility => ({
  ...activated(cost, target(all(creature, youControl)), attach('self', theTarget)),
  keyword: 'equip',
  sorcerySpeed: true,
});
