import type { Meta, StoryObj } from '@storybook/react-vite';
import { atEnd } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example, range, type Situation, situation, titled } from '../bench/stories.tsx';
import { table } from '../bench/subjects.tsx';
import { LESSONS } from './lessons.ts';

export default {
  title: 'Clockwise/Variant 2 True Highlander',
  parameters: { lesson: LESSONS.trueHighlander },
} satisfies Meta;

const flameRift: Situation<{ anasLife: number; cemsLife: number }> = {
  args: { anasLife: 4, cemsLife: 4 },
  argTypes: { anasLife: { ...range(4, 5), name: 'Ana’s life' }, cemsLife: { ...range(4, 5), name: 'Cem’s life' } },
  scenario: ({ anasLife, cemsLife }) => ({
    format: { name: 'endless', direction: 'left', variant: 'true-highlander' },
    players: [
      { name: 'Ana', life: anasLife, hand: ['Flame Rift'] },
      { name: 'Ben', life: 4 },
      { name: 'Cem', life: cemsLife },
    ],
    script: [{ cast: 'Flame Rift' }, { resolve: 'all' }],
  }),
};

export const AllFallTogether: StoryObj = {
  ...titled('All fall together', 'Alle scheiden zugleich aus'),
  ...situation(table, flameRift, atEnd),
  play: shows({ lit: 'table.over', says: ['The game is a draw.'] }),
};

export const TheLastOneUnbeaten: StoryObj = {
  ...example(table, 'true-highlander', atEnd),
  play: shows({ says: ['Ana wins.'], life: { Ana: 60 } }),
};
