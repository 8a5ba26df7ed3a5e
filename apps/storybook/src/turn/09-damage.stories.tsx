import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/9 Combat damage', parameters: { lesson: turnLesson('damage') } } satisfies Meta;

export const AllAtOnce: StoryObj = {
  ...titled('All at once', 'Alles zugleich'),
  ...situation(turn, oneTurn, inTurnStep('damage')),
  play: shows({
    lit: 'turn.damage',
    says: ['Hill Giant deals 3 combat damage to Grizzly Bears.', 'Grizzly Bears deals 2 combat damage to Hill Giant.'],
  }),
};
