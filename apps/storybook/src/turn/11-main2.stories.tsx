import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/11 Second main phase', parameters: { lesson: lessonOf('turn.main2') } } satisfies Meta;

export const DamageStaysMarked: StoryObj = {
  ...situation(turn, oneTurn, inTurnStep('main2')),
  play: shows({ lit: 'turn.main2', cards: ['Hill Giant, 3/3, tapped, 2 damage'] }),
};
