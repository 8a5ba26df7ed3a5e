import type { Meta, StoryObj } from '@storybook/react-vite';
import { atEnd } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { choice, example, range, type Situation, situation, titled } from '../bench/stories.tsx';
import { table } from '../bench/subjects.tsx';
import { LESSONS } from './lessons.ts';

export default {
  title: 'Clockwise/Variant 3 Mutual Destruction',
  parameters: { lesson: LESSONS.mutualDestruction },
} satisfies Meta;

const removing: Situation<{ spell: string; bears: number }> = {
  args: { spell: 'Pyroclasm', bears: 3 },
  argTypes: { spell: choice('Pyroclasm', 'Boltwave'), bears: range(1, 5) },
  scenario: ({ spell, bears }) => ({
    format: { name: 'endless', direction: 'left', variant: 'mutual-destruction' },
    players: [
      { name: 'Ana', hand: [spell] },
      { name: 'Ben', life: 3, battlefield: [`${bears} Grizzly Bears`, 'Craw Wurm'] },
      { name: 'Cem' },
    ],
    script: [{ cast: spell }, { resolve: 'all' }],
  }),
};

export const APointForEachPermanent: StoryObj = {
  ...titled('A point for each permanent', 'Ein Punkt je bleibende Karte'),
  ...situation(table, removing, atEnd),
  play: shows({ says: ['Ana 3', 'V3.1'] }),
};

export const AnEliminationCountsThemAll: StoryObj = {
  ...titled('An elimination counts them all', 'Beim Ausscheiden zählen alle'),
  ...situation(table, removing, atEnd, { spell: 'Boltwave' }),
  play: shows({ says: ['Ana 4', 'V3.3'] }),
};

export const NoneForWhatGetsAway: StoryObj = {
  ...example(table, 'mutual-destruction', atEnd),
  play: shows({ says: ['Ana 3', 'Grizzly Bears', 'V3.1', 'V3.3'] }),
};
