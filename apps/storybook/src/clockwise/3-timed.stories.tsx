import type { Meta, StoryObj } from '@storybook/react-vite';
import { atEnd } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { choice, example, range, type Situation, situation, titled } from '../bench/stories.tsx';
import { table } from '../bench/subjects.tsx';
import { LESSONS } from './lessons.ts';

export default { title: 'Clockwise/Variant 1 Timed', parameters: { lesson: LESSONS.timed } } satisfies Meta;

const closingTime: Situation<{ clock: string; cemsPoints: number }> = {
  args: { clock: '22:30', cemsPoints: 1 },
  argTypes: { clock: choice('22:29', '22:30'), cemsPoints: { ...range(0, 2), name: 'Cem’s points' } },
  scenario: ({ clock, cemsPoints }) => ({
    format: { name: 'endless', direction: 'left', variant: 'timed', endsAt: '22:30' },
    players: [
      { name: 'Ana', hand: ['Lightning Bolt'] },
      { name: 'Ben', life: 3 },
      { name: 'Cem', points: cemsPoints },
    ],
    script: [{ cast: 'Lightning Bolt', targets: ['Ben'] }, { resolve: 'all' }, { clock }],
  }),
};

export const ATieIsShared: StoryObj = {
  ...titled('A tie is shared', 'Bei Gleichstand wird geteilt'),
  ...situation(table, closingTime, atEnd),
  play: shows({ lit: 'table.over', says: ['Ana and Cem share the win.'] }),
};

export const MostPointsWins: StoryObj = {
  ...example(table, 'timed', atEnd),
  play: shows({ says: ['Ana wins.', 'Ana 1', 'V1.1'] }),
};

export const TheLastBlowCounts: StoryObj = {
  ...example(table, 'who-gets-the-credit', atEnd),
  play: shows({ says: ['Credit goes to Cem.', 'Cem 1', 'Ana 0'] }),
};
