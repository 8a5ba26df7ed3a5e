import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/2 Upkeep', parameters: { lesson: lessonOf('turn.upkeep') } } satisfies Meta;

export const ATrigger: StoryObj = {
  ...situation(turn, oneTurn, inTurnStep('upkeep')),
  play: shows({ lit: 'turn.upkeep', says: ['Sulfuric Vortex triggers.'], life: { Ana: 20 } }),
};
