import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { choice, example, type Situation, situation, titled } from '../bench/stories.tsx';
import { casting } from '../bench/subjects.tsx';

export default { title: 'Casting/8 Payment', parameters: { lesson: lessonOf('casting.pay') } } satisfies Meta;

const sacrifice = { sacrifice: ['Grizzly Bears'] };

const ORDERS = {
  'sacrifice, {1}{B}': [sacrifice, 'mana' as const],
  '{1}{B}, sacrifice': ['mana' as const, sacrifice],
  '{1}, sacrifice, {B}': [{ mana: '{1}' }, sacrifice, { mana: '{B}' }],
};

const offering: Situation<{ order: keyof typeof ORDERS }> = {
  args: { order: 'sacrifice, {1}{B}' },
  argTypes: { order: choice(...Object.keys(ORDERS)) },
  scenario: ({ order }) => ({
    players: [
      { name: 'Ana', hand: ['Vicious Offering'], battlefield: ['2 Swamp', 'Grizzly Bears'] },
      { name: 'Ben', battlefield: ['Craw Wurm'] },
    ],
    script: [{ cast: 'Vicious Offering', with: ['kicker'], targets: ['Craw Wurm'], pay: ORDERS[order] }],
  }),
};

export const InAnyOrder: StoryObj = {
  ...titled('In any order', 'In beliebiger Reihenfolge'),
  ...situation(casting, offering, inStep('pay')),
  play: shows({ lit: 'casting.pay', says: ['Paid: ', 'Grizzly Bears', 'Paid: {1}{B} ← {B}{B}'] }),
};

export const EachComponentWhole: StoryObj = {
  ...example(casting, 'whole-components', inStep('pay')),
  play: shows({ says: ['Paymentrefused'], omits: 'Paid: ' }),
};

export const Convoke: StoryObj = {
  ...example(casting, 'convoke', inStep('pay')),
  play: shows({
    says: ['Paid: Convoke', '← {G}{G}'],
    cards: ['Grizzly Bears, 2/2, tapped', 'Hill Giant, 3/3, tapped'],
  }),
};

export const Improvise: StoryObj = {
  ...example(casting, 'improvise', inStep('pay')),
  play: shows({ says: ['Paid: Improvise', '← {U}{U}{U}'], cards: ['Bonesplitter, tapped'] }),
};

export const Delve: StoryObj = {
  ...example(casting, 'delve', inStep('pay')),
  play: shows({ says: ['Paid: Delve', '← {U}'], table: ['Exile 7'] }),
};
