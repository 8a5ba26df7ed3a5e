import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { range, type Situation, situation, titled } from '../bench/stories.tsx';
import { casting } from '../bench/subjects.tsx';

export default { title: 'Casting/Rolling back', parameters: { lesson: lessonOf('casting.reverse') } } satisfies Meta;

const tooDear: Situation<{ mountains: number }> = {
  args: { mountains: 2 },
  argTypes: { mountains: range(1, 3) },
  scenario: ({ mountains }) => ({
    players: [
      { name: 'Ana', hand: ['Lightning Bolt'], battlefield: [`${mountains} Mountain`] },
      { name: 'Ben', battlefield: ['Trinisphere'] },
    ],
    script: [{ cast: 'Lightning Bolt', targets: ['Ben'], mana: Array(mountains).fill('Mountain') }],
  }),
};

export const TheLandsUntapAgain: StoryObj = {
  ...titled('The lands untap again', 'Die Länder werden wieder enttappt'),
  ...situation(casting, tooDear, inStep('reverse')),
  play: shows({
    lit: 'casting.reverse',
    says: ['Paymentrefused'],
    stack: [],
    cards: ['Lightning Bolt', 'Mountain, pile of 2'],
  }),
};
