import type { Ability, ActivatedAbility } from '../cards/abilities.ts';
import type { EventPattern, Ref } from '../cards/selectors.ts';
import { activated, type CostPhrase, ratherThanManaCost } from '../cards/words/index.ts';

export const turnUpFor = (keyword: string, cost: readonly CostPhrase[], withCounter?: true): ActivatedAbility => ({
  ...activated(cost, { kind: 'turnFaceUp', what: 'self', ...(withCounter && { withCounter }) }),
  keyword,
  special: true,
  whileFaceDown: true,
});

/* @__NO_SIDE_EFFECTS__ */
const castFaceDown =
  (keyword: 'morph' | 'disguise', withCounter?: true) =>
  (...cost: readonly CostPhrase[]): readonly Ability[] => [
    { ...ratherThanManaCost('{3}'), keyword, faceDown: keyword },
    turnUpFor(keyword, cost, withCounter),
  ];

/** 702.37a */
export const morph = castFaceDown('morph');

/** 702.37b. A megamorph cost is a morph cost. */
export const megamorph = castFaceDown('morph', true);

/** 702.168a */
export const disguise = castFaceDown('disguise');

export const isTurnedFaceUp = (subject: Ref): EventPattern => ({ type: 'keyword', subject, detail: 'turnFaceUp' });
