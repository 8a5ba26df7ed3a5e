import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/11 Second main phase', parameters: { lesson: turnLesson('main2') } } satisfies Meta;

export const DamageStaysMarked: StoryObj = {
  ...titled('Damage stays marked', 'Schaden bleibt vermerkt'),
  ...situation(turn, oneTurn, inTurnStep('main2')),
  play: shows({ lit: 'turn.main2', cards: ['Hill Giant, 3/3, tapped, 2 damage'] }),
};
