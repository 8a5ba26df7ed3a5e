import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/9 Combat damage', parameters: { lesson: lessonOf('turn.damage') } } satisfies Meta;

export const AllAtOnce: StoryObj = {
  ...situation(turn, oneTurn, inTurnStep('damage')),
  play: shows({
    lit: 'turn.damage',
    says: ['Hill Giant deals 3 combat damage to Grizzly Bears.', 'Grizzly Bears deals 2 combat damage to Hill Giant.'],
  }),
};
