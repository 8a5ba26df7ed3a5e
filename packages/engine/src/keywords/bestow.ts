import type { Ability } from '../cards/abilities.ts';
import {
  all,
  asLongAs,
  type CostPhrase,
  creature,
  has,
  modify,
  ratherThanManaCost,
  wasPaid,
} from '../cards/words/index.ts';
import { enchant } from './attachments.ts';

const becomesAura = modify(
  'self',
  { kind: 'removeTypes', types: ['creature'] },
  { kind: 'addTypes', types: ['enchantment'], subtypes: ['Aura'] },
  has({ ...enchant(all(creature)), reverts: true }),
);

/** 702.103. It is an Aura from the moment that this cost is chosen, so the legality check sees no creature spell. */
export const bestow = (...cost: readonly CostPhrase[]): readonly Ability[] => [
  { ...ratherThanManaCost(...cost), keyword: 'bestow' },
  ...(['stack', 'battlefield'] as const).map((zone) => ({
    ...asLongAs(wasPaid('bestow'), becomesAura),
    keyword: 'bestow',
    zone,
  })),
];
