import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/7 Declare blockers', parameters: { lesson: lessonOf('turn.blockers') } } satisfies Meta;

export const OneBlocker: StoryObj = {
  ...situation(turn, oneTurn, inTurnStep('blockers')),
  play: shows({ lit: 'turn.blockers', says: ['Grizzly Bears blocks Hill Giant.'], life: { Ben: 20 } }),
};
