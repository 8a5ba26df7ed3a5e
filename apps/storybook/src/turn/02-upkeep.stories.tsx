import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/2 Upkeep', parameters: { lesson: turnLesson('upkeep') } } satisfies Meta;

export const ATrigger: StoryObj = {
  ...titled('A trigger', 'Eine ausgelöste Fähigkeit'),
  ...situation(turn, oneTurn, inTurnStep('upkeep')),
  play: shows({ lit: 'turn.upkeep', says: ['Sulfuric Vortex triggers.'], life: { Ana: 20 } }),
};
