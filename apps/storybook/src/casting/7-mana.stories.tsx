import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example, type Situation, situation, switchedOn, titled } from '../bench/stories.tsx';
import { casting } from '../bench/subjects.tsx';

export default { title: 'Casting/7 Mana abilities', parameters: { lesson: lessonOf('casting.mana') } } satisfies Meta;

const sources: Situation<{ Mountain: boolean; Birds: boolean }> = {
  args: { Mountain: false, Birds: true },
  scenario: ({ Mountain, Birds }) => {
    const mana = switchedOn({ Mountain, 'Birds of Paradise': Birds });
    return {
      players: [
        { name: 'Ana', hand: ['Lightning Bolt'], battlefield: ['Mountain', 'Birds of Paradise'] },
        { name: 'Ben' },
      ],
      script: [
        {
          cast: 'Lightning Bolt',
          targets: ['Ben'],
          mana: mana.map((activate) => (activate === 'Mountain' ? activate : { activate, color: 'R' })),
        },
      ],
    };
  },
};

const memnite: Situation<{ Trinisphere: boolean }> = {
  args: { Trinisphere: false },
  scenario: ({ Trinisphere }) => ({
    players: [
      { name: 'Ana', hand: ['Memnite'], battlefield: ['3 Mountain'] },
      { name: 'Ben', battlefield: switchedOn({ Trinisphere }) },
    ],
    script: [{ cast: 'Memnite' }],
  }),
};

export const WhatToTap: StoryObj = {
  ...titled('What to tap', 'Was getappt wird'),
  ...situation(casting, sources, inStep('mana')),
  play: shows({
    lit: 'casting.mana',
    says: ['Birds of Paradise adds {R}.', 'In the pool: {R}.'],
    cards: ['Mountain', 'Birds of Paradise, 0/1, tapped'],
  }),
};

export const NoManaPaymentNoStep: StoryObj = {
  ...titled('No mana payment, no step', 'Ohne Manazahlung kein Schritt 7'),
  ...situation(casting, memnite, inStep('cast')),
  play: shows({ says: ['Mana abilitiesno mana to make'], subtotals: ['{0}'] }),
};

export const Ironworks: StoryObj = {
  ...example(casting, 'ironworks-and-waiting-triggers', inStep('mana')),
  play: shows({
    says: [
      'Myr Retriever triggers',
      'Ichor Wellspring triggers',
      'Anodet Lurker triggers',
      'To pay: {4}. In the pool: {C}{C}{C}{C}{C}{C}{C}{C}.',
    ],
    stack: ['Rod of Ruin'],
  }),
};
