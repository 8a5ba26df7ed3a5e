import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/12 End step', parameters: { lesson: turnLesson('end') } } satisfies Meta;

export const StillEightCards: StoryObj = {
  ...titled('Still eight cards', 'Noch immer acht Karten'),
  ...situation(turn, oneTurn, inTurnStep('end')),
  play: shows({ lit: 'turn.end', says: ['Forest enters the battlefield.'], table: ['Hand 8'] }),
};
