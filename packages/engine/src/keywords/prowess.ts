import type { TriggeredAbility } from '../cards/abilities.ts';
import { casts, creature, gets, modify, non, untilEndOfTurn, when } from '../cards/words/index.ts';

/** 702.108a */
export const prowess: TriggeredAbility = {
  ...when(casts('you', non(creature)), untilEndOfTurn(modify('self', gets(1, 1)))),
  keyword: 'prowess',
};
