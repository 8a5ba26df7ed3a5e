import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { whenSeat } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example } from '../bench/stories.tsx';
import { BEN, bensSeat } from './ben-falls.ts';

export default { title: 'Seat/At the other table', parameters: { lesson: lessonOf('seat.away') } } satisfies Meta;

export const TwoTables: StoryObj = {
  ...example(bensSeat, 'two-tables', whenSeat(BEN, 'away')),
  play: shows({ lit: 'seat.away', says: ['Ben sits out.', 'Cem’s turn'] }),
};
