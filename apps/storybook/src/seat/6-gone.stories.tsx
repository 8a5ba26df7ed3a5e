import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { atEnd } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { benFalls, bensSeat } from './ben-falls.ts';

export default { title: 'Seat/Gone home', parameters: { lesson: lessonOf('seat.gone') } } satisfies Meta;

export const GoingHome: StoryObj = {
  ...titled('Going home', 'Nach Hause gehen'),
  ...situation(bensSeat, benFalls([{ leave: 'Ben' }]), atEnd),
  play: shows({ lit: 'seat.gone', says: ['Ben is eliminated'] }),
};
