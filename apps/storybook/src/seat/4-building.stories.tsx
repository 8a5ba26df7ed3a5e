import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { after, whenSeat } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example, situation, titled } from '../bench/stories.tsx';
import { BEN, benReturns, bensSeat } from './ben-falls.ts';

export default { title: 'Seat/Building up', parameters: { lesson: lessonOf('seat.building') } } satisfies Meta;

export const TheFirstOfThreeTurns: StoryObj = {
  ...titled('The first of three turns', 'Der erste von drei Zügen'),
  ...situation(bensSeat, benReturns, whenSeat(BEN, 'building')),
  play: shows({ lit: 'seat.building', says: ['Ben: build-up turn 1 of 3'], life: { Ben: 40 }, table: ['Hand 7'] }),
};

export const Alone: StoryObj = {
  ...example(
    bensSeat,
    'alone-in-build-up',
    after((moments) =>
      moments.find(({ position, state }) => position.startsWith('resolution.') && state.turn.kind === 'buildUp'),
    ),
  ),
  play: shows({ stack: [], cards: ['Memnite, 1/1, new'], life: { Ana: 40 } }),
};
