import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/10 End of combat', parameters: { lesson: lessonOf('turn.endCombat') } } satisfies Meta;

export const TheBlockerHasDied: StoryObj = {
  ...situation(turn, oneTurn, inTurnStep('endCombat')),
  play: shows({ lit: 'turn.endCombat', table: ['Graveyard 1'], life: { Ben: 18 } }),
};
