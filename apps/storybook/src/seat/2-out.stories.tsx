import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { whenSeat } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example, situation, titled } from '../bench/stories.tsx';
import { BEN, benReturns, bensSeat } from './ben-falls.ts';

export default { title: 'Seat/Out', parameters: { lesson: lessonOf('seat.out') } } satisfies Meta;

export const Eliminated: StoryObj = {
  ...titled('Eliminated', 'Ausgeschieden'),
  ...situation(bensSeat, benReturns, whenSeat(BEN, 'out')),
  play: shows({ lit: 'seat.out', says: ['Ben is eliminated: no life left. Credit goes to Ana.'] }),
};

export const NoCreditForAConcession: StoryObj = {
  ...titled('No credit for a concession', 'Aufgeben wird niemandem angerechnet'),
  ...situation(bensSeat, benReturns, whenSeat(BEN, 'out'), { by: 'concession' }),
  play: shows({ says: ['Ben is eliminated: conceded.'], omits: 'Credit' }),
};

export const TheRingCloses: StoryObj = {
  ...example(bensSeat, 'neighbours-close-up', whenSeat(BEN, 'out')),
  play: shows({ lit: 'seat.out', life: { Cem: 6 } }),
};
