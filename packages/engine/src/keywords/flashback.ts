import type { Ability } from '../cards/abilities.ts';
import type { Replacement } from '../cards/continuous.ts';
import { asLongAs, type CostPhrase, ratherThanManaCost, wasPaid } from '../cards/words/index.ts';

const exiledFromTheStack: Replacement = {
  kind: 'replace',
  event: { type: 'move', subject: 'self', from: 'stack' },
  rewrite: { kind: 'moveTo', zone: 'exile' },
};

/** 702.34a */
export const flashback = (...cost: readonly CostPhrase[]): readonly Ability[] => [
  { ...ratherThanManaCost(...cost), keyword: 'flashback', from: 'graveyard' },
  { ...asLongAs(wasPaid('flashback'), exiledFromTheStack), keyword: 'flashback', zone: 'stack' },
];
