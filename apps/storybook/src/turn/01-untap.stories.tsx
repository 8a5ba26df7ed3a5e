import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/1 Untap', parameters: { lesson: lessonOf('turn.untap') } } satisfies Meta;

export const Untapping: StoryObj = {
  ...situation(turn, oneTurn, inTurnStep('untap')),
  play: shows({ lit: 'turn.untap', says: ['Hill Giant untaps.'], cards: ['Hill Giant, 3/3'] }),
};
