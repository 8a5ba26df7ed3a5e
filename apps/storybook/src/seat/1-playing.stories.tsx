import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { atEnd } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { benReturns, bensSeat } from './ben-falls.ts';

export default { title: 'Seat/Playing', parameters: { lesson: lessonOf('seat.playing') } } satisfies Meta;

export const BackWithAFullTurn: StoryObj = {
  ...titled('Back with a full turn', 'Mit einem vollen Zug zurück'),
  ...situation(bensSeat, benReturns, atEnd),
  play: shows({ lit: 'seat.playing', says: ['build-up turn 3 of 3', 'Ben’s turn'], life: { Ben: 40 } }),
};
