import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/4 First main phase', parameters: { lesson: lessonOf('turn.main1') } } satisfies Meta;

export const BeforeCombat: StoryObj = {
  ...situation(turn, oneTurn, inTurnStep('main1')),
  play: shows({ lit: 'turn.main1', stack: [], cards: ['Forest', 'Hill Giant, 3/3'] }),
};
