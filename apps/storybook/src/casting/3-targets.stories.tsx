import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { after, inStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { choice, example, type Situation, situation, titled } from '../bench/stories.tsx';
import { casting } from '../bench/subjects.tsx';

export default { title: 'Casting/3 Targets', parameters: { lesson: lessonOf('casting.targets') } } satisfies Meta;

const aiming: Situation<{ target: string }> = {
  args: { target: 'Hill Giant' },
  argTypes: { target: choice('Hill Giant', 'Ben', 'Gladecover Scout', 'Forest') },
  scenario: ({ target }) => ({
    players: [
      { name: 'Ana', hand: ['Shock'], battlefield: ['Mountain'] },
      { name: 'Ben', battlefield: ['Hill Giant', 'Gladecover Scout', 'Forest'] },
    ],
    script: [{ cast: 'Shock', targets: [target] }],
  }),
};

export const AnyTarget: StoryObj = {
  ...titled('Any target', 'Ein Ziel deiner Wahl'),
  ...situation(casting, aiming, inStep('targets')),
  play: shows({ lit: 'casting.targets', says: ['Hill Giant becomes a target'] }),
};

export const Hexproof: StoryObj = {
  ...titled('Hexproof', 'Fluchsicher'),
  ...situation(casting, aiming, inStep('targets'), { target: 'Gladecover Scout' }),
  play: shows({ says: ['Targetsrefused', 'Gladecover Scout', 'hexproof', '702.11b'] }),
};

export const ACopyWithNewTargets: StoryObj = {
  ...example(
    casting,
    'copy-with-new-targets',
    after((moments) => moments.find(({ state }) => state.stack.length === 3)),
  ),
  play: shows({
    stack: ['Copy of Pyrotechnics', 'Pyrotechnics'],
    onStack: ['Trained Armodon (3), Ana (1)', 'Hill Giant (3), Birds of Paradise (1)'],
  }),
};
