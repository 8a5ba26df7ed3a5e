import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/3 Draw', parameters: { lesson: turnLesson('draw') } } satisfies Meta;

export const OneCard: StoryObj = {
  ...titled('One card', 'Eine Karte'),
  ...situation(turn, oneTurn, inTurnStep('draw')),
  play: shows({ lit: 'turn.draw', says: ['Ana draws a card.'], life: { Ana: 18 }, table: ['Hand 9', 'Library 9'] }),
};
