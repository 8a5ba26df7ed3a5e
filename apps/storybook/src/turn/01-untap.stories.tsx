import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/1 Untap', parameters: { lesson: turnLesson('untap') } } satisfies Meta;

export const Untapping: StoryObj = {
  ...titled('Untapping', 'Enttappen'),
  ...situation(turn, oneTurn, inTurnStep('untap')),
  play: shows({ lit: 'turn.untap', says: ['Hill Giant untaps.'], cards: ['Hill Giant, 3/3'] }),
};
