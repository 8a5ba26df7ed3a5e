import type { Scenario } from '@uhrwerk/scenario/run';
import { choice, type Situation } from '../bench/stories.tsx';
import { seatOf } from '../bench/subjects.tsx';

export const BEN = 1;
export const bensSeat = seatOf(BEN);

type Script = NonNullable<Scenario['script']>;

const FALLS = {
  damage: [{ cast: 'Lightning Bolt', targets: ['Ben'] }, { resolve: 'all' }],
  concession: [{ concede: 'Ben' }],
} satisfies Record<string, Script>;

/** Ben is eliminated from an endless game, and `then` follows. */
export const benFalls = (then: Script): Situation<{ by: keyof typeof FALLS; direction: 'left' | 'right' }> => ({
  args: { by: 'damage', direction: 'left' },
  argTypes: { by: choice(...Object.keys(FALLS)), direction: choice('left', 'right') },
  scenario: ({ by, direction }) => ({
    format: { name: 'endless', direction },
    players: [{ name: 'Ana', hand: ['Lightning Bolt'] }, { name: 'Ben', life: 3 }, { name: 'Cem' }],
    script: [...FALLS[by], ...then],
  }),
});

export const benReturns = benFalls([{ advance: { player: 'Ben', step: 'upkeep' } }]);
