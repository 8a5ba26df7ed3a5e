import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { whenSeat } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example, situation } from '../bench/stories.tsx';
import { BEN, benReturns, bensSeat } from './ben-falls.ts';

export default { title: 'Seat/Out', parameters: { lesson: lessonOf('seat.out') } } satisfies Meta;

export const Eliminated: StoryObj = {
  ...situation(bensSeat, benReturns, whenSeat(BEN, 'out')),
  play: shows({ lit: 'seat.out', says: ['Ben is eliminated: no life left. Credit goes to Ana.'] }),
};

export const NoCreditForAConcession: StoryObj = {
  ...situation(bensSeat, benReturns, whenSeat(BEN, 'out'), { by: 'concession' }),
  play: shows({ says: ['Ben is eliminated: conceded.'], omits: 'Credit' }),
};

export const TheRingCloses: StoryObj = {
  ...example(bensSeat, 'neighbours-close-up', whenSeat(BEN, 'out')),
  play: shows({ lit: 'seat.out', life: { Cem: 6 } }),
};
