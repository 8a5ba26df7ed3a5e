import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/13 Cleanup', parameters: { lesson: turnLesson('cleanup') } } satisfies Meta;

export const DownToSeven: StoryObj = {
  ...titled('Down to seven', 'Abwerfen bis auf sieben'),
  ...situation(turn, oneTurn, inTurnStep('cleanup')),
  play: shows({
    lit: 'turn.cleanup',
    says: ['Ana discards Island.'],
    table: ['Hand 7'],
    cards: ['Hill Giant, 3/3, tapped'],
  }),
};
