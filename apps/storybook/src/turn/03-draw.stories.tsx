import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/3 Draw', parameters: { lesson: lessonOf('turn.draw') } } satisfies Meta;

export const OneCard: StoryObj = {
  ...situation(turn, oneTurn, inTurnStep('draw')),
  play: shows({ lit: 'turn.draw', says: ['Ana draws a card.'], life: { Ana: 18 }, table: ['Hand 9', 'Library 9'] }),
};
