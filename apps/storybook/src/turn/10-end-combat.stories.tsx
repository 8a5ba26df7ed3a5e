import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/10 End of combat', parameters: { lesson: turnLesson('endCombat') } } satisfies Meta;

export const TheBlockerHasDied: StoryObj = {
  ...titled('The blocker has died', 'Der Blocker ist gestorben'),
  ...situation(turn, oneTurn, inTurnStep('endCombat')),
  play: shows({ lit: 'turn.endCombat', table: ['Graveyard 1'], life: { Ben: 18 } }),
};
