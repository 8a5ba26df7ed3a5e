import type { EmblemEffect } from '../cards/effects.ts';
import type { Amount, Ref } from '../cards/selectors.ts';
import { among, beginningOf, bound, land, loseLife, non, numberOf, when } from '../cards/words/index.ts';
import { atLeast } from './parts.ts';

const rads: Amount = { kind: 'counters', counter: 'rad', of: 'you' };
const hits = numberOf(among(bound('irradiated'), non(land)));

/** 728.1. A player gets the rule with their first rad counter, so other games never look for it. */
export const radiation = (player: Ref): EmblemEffect => ({
  kind: 'emblem',
  player,
  name: 'Radiation',
  unique: 'player',
  abilities: [
    {
      ...when(
        beginningOf('main1', 'you'),
        { kind: 'mill', player: 'you', count: rads, as: 'irradiated' },
        loseLife(hits),
        { kind: 'removeCounters', from: 'you', counter: 'rad', count: hits },
      ),
      condition: atLeast(1, rads),
      zone: 'command',
    },
  ],
});
