import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example, type Situation, situation, switchedOn, titled } from '../bench/stories.tsx';
import { casting } from '../bench/subjects.tsx';

export default { title: 'Casting/6 Total costs', parameters: { lesson: lessonOf('casting.cost') } } satisfies Meta;

const taxes: Situation<{ Thalia: boolean; Baral: boolean; Trinisphere: boolean; kicker: boolean }> = {
  args: { Thalia: true, Baral: true, Trinisphere: true, kicker: false },
  scenario: ({ Thalia, Baral, Trinisphere, kicker }) => ({
    players: [
      {
        name: 'Ana',
        hand: ['Burst Lightning'],
        battlefield: ['6 Mountain', ...switchedOn({ 'Baral, Chief of Compliance': Baral })],
      },
      { name: 'Ben', battlefield: switchedOn({ 'Thalia, Guardian of Thraben': Thalia, Trinisphere }) },
    ],
    script: [{ cast: 'Burst Lightning', with: switchedOn({ kicker }), targets: ['Ben'] }],
  }),
};

export const TheLedger: StoryObj = {
  ...titled('The ledger', 'Die Rechnung'),
  ...situation(casting, taxes, inStep('cost')),
  play: shows({
    lit: 'casting.cost',
    says: ['Burst Lightning', 'Thalia', 'Baral', 'Trinisphere'],
    subtotals: ['{R}', '{1}{R}', '{R}', '{2}{R}'],
  }),
};

export const ThaliaAlone: StoryObj = {
  ...titled('Thalia alone', 'Nur Thalia'),
  ...situation(casting, taxes, inStep('cost'), { Baral: false, Trinisphere: false }),
  play: shows({ subtotals: ['{R}', '{1}{R}'] }),
};

export const BoltUnderThreeEffects: StoryObj = {
  ...example(casting, 'bolt-under-three-effects', inStep('cost')),
  play: shows({ subtotals: ['{R}', '{1}{R}', '{R}', '{2}{R}'] }),
};

export const Kicker: StoryObj = {
  ...example(casting, 'kicker-in-the-total', inStep('cost')),
  play: shows({ says: ['Kicker', 'Thalia', 'Baral', '={4}{R}'] }),
};

export const Kopala: StoryObj = {
  ...example(casting, 'cost-depends-on-the-target', inStep('cost')),
  play: shows({ says: ['Shock', 'Kopala'], subtotals: ['{R}', '{2}{R}'] }),
};
