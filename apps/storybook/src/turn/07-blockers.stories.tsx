import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/7 Declare blockers', parameters: { lesson: turnLesson('blockers') } } satisfies Meta;

export const OneBlocker: StoryObj = {
  ...titled('One blocker', 'Ein Blocker'),
  ...situation(turn, oneTurn, inTurnStep('blockers')),
  play: shows({ lit: 'turn.blockers', says: ['Grizzly Bears blocks Hill Giant.'], life: { Ben: 20 } }),
};
