import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example, range, type Situation, situation, titled } from '../bench/stories.tsx';
import { casting } from '../bench/subjects.tsx';

export default { title: 'Casting/4 How to divide', parameters: { lesson: lessonOf('casting.divide') } } satisfies Meta;

const pyrotechnics: Situation<{ toGiant: number; toBen: number }> = {
  args: { toGiant: 3, toBen: 1 },
  argTypes: { toGiant: { ...range(0, 4), name: 'To Hill Giant' }, toBen: { ...range(0, 4), name: 'To Ben' } },
  scenario: ({ toGiant, toBen }) => ({
    players: [
      { name: 'Ana', hand: ['Pyrotechnics'], battlefield: ['5 Mountain'] },
      { name: 'Ben', battlefield: ['Hill Giant'] },
    ],
    script: [{ cast: 'Pyrotechnics', targets: ['Hill Giant', 'Ben'], divide: [toGiant, toBen] }],
  }),
};

export const FourDamage: StoryObj = {
  ...titled('Four damage', 'Vier Schadenspunkte'),
  ...situation(casting, pyrotechnics, inStep('divide')),
  play: shows({ lit: 'casting.divide', says: ['Hill Giant (3)', 'Ben (1)'] }),
};

export const AtLeastOneEach: StoryObj = {
  ...titled('At least one each', 'Mindestens einer je Ziel'),
  ...situation(casting, pyrotechnics, inStep('divide'), { toGiant: 4, toBen: 0 }),
  play: shows({ says: ['How to dividerefused'] }),
};

export const DividedDamage: StoryObj = {
  ...example(casting, 'divided-damage', inStep('divide')),
  play: shows({ says: ['Hill Giant (3)', 'Ben (1)'], life: { Ben: 20 } }),
};

export const DividedCounters: StoryObj = {
  ...example(casting, 'divided-counters', inStep('divide')),
  play: shows({ says: ['Grizzly Bears (1)', 'Hill Giant (1)'] }),
};
