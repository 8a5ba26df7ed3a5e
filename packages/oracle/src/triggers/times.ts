import type { Condition, Ref, Step } from '@uhrwerk/engine/cards';
import { oneOf, type Phrase, phrase, rule } from '../language/index.ts';

const COMBAT: readonly Step[] = ['beginCombat', 'attackers', 'blockers', 'firstStrike', 'damage', 'endCombat'];

const whoseTurn: Phrase<Ref> = oneOf<Ref>({
  '(your|each of your)': 'you',
  "(an|each) opponent's": 'opponents',
});

const part: Phrase<readonly Step[]> = oneOf<readonly Step[]>({
  combat: COMBAT,
  'untap step': ['untap'],
  upkeep: ['upkeep'],
  'draw step': ['draw'],
  'main phase': ['main1', 'main2'],
  'declare attackers step': ['attackers'],
  'end step': ['end'],
});

/** "During your turn", "during combat". */
export const period: Phrase<Condition> = rule<Condition>(() => [
  phrase`during ${whoseTurn} turn[s]`.to((of) => ({ kind: 'during', of })),
  phrase`during turns other than yours`.as({ kind: 'during', of: 'opponents' }),
  phrase`during [the] ${part}`.to((steps) => ({ kind: 'during', steps })),
  phrase`during ${whoseTurn} ${part}`.to((of, steps) => ({ kind: 'during', of, steps })),
]);
