import type { Meta, StoryObj } from '@storybook/react-vite';
import { inTurnStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { situation, titled } from '../bench/stories.tsx';
import { turn } from '../bench/subjects.tsx';
import { turnLesson } from './lessons.ts';
import { oneTurn } from './one-turn.ts';

export default {
  title: 'Turn/5 Beginning of combat',
  parameters: { lesson: turnLesson('beginCombat') },
} satisfies Meta;

export const NobodyAttacksYet: StoryObj = {
  ...titled('Nobody attacks yet', 'Noch greift niemand an'),
  ...situation(turn, oneTurn, inTurnStep('beginCombat')),
  play: shows({ lit: 'turn.beginCombat', omits: 'attacks', cards: ['Hill Giant, 3/3', 'Youthful Knight, 2/1'] }),
};
