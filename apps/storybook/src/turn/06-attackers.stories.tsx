import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default { title: 'Turn/6 Declare attackers', parameters: { lesson: turnLesson('attackers') } } satisfies Meta;

export const TwoAttackers: StoryObj = {
  ...titled('Two attackers', 'Zwei Angreifer'),
  ...situation(turn, oneTurn, inTurnStep('attackers')),
  play: shows({
    lit: 'turn.attackers',
    says: ['Hill Giant attacks Ben.', 'Youthful Knight attacks Ben.'],
    life: { Ben: 20 },
  }),
};
