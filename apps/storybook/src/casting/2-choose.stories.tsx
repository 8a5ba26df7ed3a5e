import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { choice, example, type Situation, situation, titled } from '../bench/stories.tsx';
import { casting } from '../bench/subjects.tsx';

export default { title: 'Casting/2 Choose', parameters: { lesson: lessonOf('casting.choose') } } satisfies Meta;

const dismember: Situation<{ first: string; second: string }> = {
  args: { first: 'life', second: 'life' },
  argTypes: { first: choice('B', 'life'), second: choice('B', 'life') },
  scenario: ({ first, second }) => ({
    players: [
      { name: 'Ana', hand: ['Dismember'], battlefield: ['3 Swamp'] },
      { name: 'Ben', battlefield: ['Craw Wurm'] },
    ],
    script: [{ cast: 'Dismember', symbols: [first, second], targets: ['Craw Wurm'] }],
  }),
};

export const HowToPayEachSymbol: StoryObj = {
  ...titled('How to pay each symbol', 'Wie jedes Symbol bezahlt wird'),
  ...situation(casting, dismember, inStep('choose')),
  play: shows({ lit: 'casting.choose', says: ['Symbols: ', '2 life', '2 life'], life: { Ana: 20 } }),
};

export const TheChoiceBindsTheTotal: StoryObj = {
  ...titled('The choice binds the total', 'Die Wahl bestimmt die Gesamtkosten'),
  ...situation(casting, dismember, inStep('cost'), { first: 'B' }),
  play: shows({ subtotals: ['{1}{B}'], says: ['2 life'] }),
};

export const Splice: StoryObj = {
  ...example(casting, 'splice-onto-arcane', inStep('choose')),
  play: shows({ says: ['Splice: Desperate Ritual'], stack: ['Lava Spike'], cards: ['Desperate Ritual'] }),
};

export const X: StoryObj = {
  ...example(casting, 'x-comes-first', inStep('choose')),
  play: shows({ says: ['X: 3'], stack: ['Blaze'] }),
};

export const HybridMana: StoryObj = {
  ...example(casting, 'hybrid-mana', inStep('choose', 1)),
  play: shows({ says: ['Symbols: {W}'] }),
};

export const PhyrexianMana: StoryObj = {
  ...example(casting, 'phyrexian-mana', inStep('choose')),
  play: shows({ says: ['Symbols: {B}', '2 life'] }),
};
