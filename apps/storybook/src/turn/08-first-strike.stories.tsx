import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default {
  title: 'Turn/8 First-strike damage',
  parameters: { lesson: turnLesson('firstStrike') },
} satisfies Meta;

export const TheKnightStrikesFirst: StoryObj = {
  ...titled('The Knight strikes first', 'Der Ritter schlägt zuerst zu'),
  ...situation(turn, oneTurn, inTurnStep('firstStrike')),
  play: shows({
    lit: 'turn.firstStrike',
    says: ['Youthful Knight deals 2 combat damage to Ben.'],
    omits: 'Hill Giant deals',
    life: { Ben: 18 },
  }),
};

export const SkippedWithoutFirstStrike: StoryObj = {
  ...titled('Skipped without first strike', 'Ohne Erstschlag entfällt es'),
  ...situation(turn, oneTurn, inTurnStep('firstStrike'), { firstStrike: false }),
  play: shows({ lit: 'turn.damage', says: ['Savannah Lions deals 2 combat damage to Ben.'] }),
};
