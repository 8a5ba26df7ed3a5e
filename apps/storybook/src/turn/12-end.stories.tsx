import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/12 End step', parameters: { lesson: lessonOf('turn.end') } } satisfies Meta;

export const StillEightCards: StoryObj = {
  ...situation(turn, oneTurn, inTurnStep('end')),
  play: shows({ lit: 'turn.end', says: ['Forest enters the battlefield.'], table: ['Hand 8'] }),
};
