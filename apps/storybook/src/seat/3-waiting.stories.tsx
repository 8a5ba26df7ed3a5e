import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { whenSeat } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example, situation, titled } from '../bench/stories.tsx';
import { seatOf } from '../bench/subjects.tsx';
import { BEN, benReturns, bensSeat } from './ben-falls.ts';

export default { title: 'Seat/Waiting', parameters: { lesson: lessonOf('seat.waiting') } } satisfies Meta;

export const AfterSittingOut: StoryObj = {
  ...titled('After sitting out', 'Nach dem Aussetzen'),
  ...situation(bensSeat, benReturns, whenSeat(BEN, 'waiting')),
  play: shows({ lit: 'seat.waiting', says: ['Ben sits out.', 'Cem’s turn'] }),
};

export const ALatecomer: StoryObj = {
  ...example(seatOf(3), 'latecomer', whenSeat(3, 'waiting')),
  play: shows({ lit: 'seat.waiting', table: ['Dia'] }),
};
