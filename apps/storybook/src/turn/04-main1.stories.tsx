import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/4 First main phase', parameters: { lesson: turnLesson('main1') } } satisfies Meta;

export const BeforeCombat: StoryObj = {
  ...titled('Before combat', 'Vor dem Kampf'),
  ...situation(turn, oneTurn, inTurnStep('main1')),
  play: shows({ lit: 'turn.main1', stack: [], cards: ['Forest', 'Hill Giant, 3/3'] }),
};
