import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example, type Situation, situation, titled } from '../bench/stories.tsx';
import { casting } from '../bench/subjects.tsx';

export default {
  title: 'Casting/5 Legality check',
  parameters: { lesson: lessonOf('casting.legality') },
} satisfies Meta;

const herald: Situation<{ bestow: boolean; ownTurn: boolean }> = {
  args: { bestow: false, ownTurn: false },
  scenario: ({ bestow, ownTurn }) => ({
    turn: { player: ownTurn ? 'Ana' : 'Ben', step: 'main1' },
    players: [
      { name: 'Ana', hand: ['Herald of Torment'], battlefield: ['5 Swamp', 'Prophet of Kruphix'] },
      { name: 'Ben' },
    ],
    script: [{ cast: 'Herald of Torment', ...(bestow && { alt: 'bestow', targets: ['Prophet of Kruphix'] }) }],
  }),
};

export const AsACreature: StoryObj = {
  ...titled('As a creature', 'Als Kreatur'),
  ...situation(casting, herald, inStep('legality')),
  play: shows({ lit: 'casting.legality', says: ['Enchantment Creature', 'Nothing forbids it'] }),
};

export const BestowedOnHerOwnTurn: StoryObj = {
  ...titled('Bestowed on her own turn', 'Göttergabe im eigenen Zug'),
  ...situation(casting, herald, inStep('legality'), { bestow: true, ownTurn: true }),
  play: shows({ says: ['Aura', 'Nothing forbids it'] }),
};

export const BestowedOnAnotherTurn: StoryObj = {
  ...example(casting, 'bestow-on-another-turn', inStep('legality')),
  play: shows({ says: ['Legality checkrefused', 'Aura'], omits: 'Nothing forbids it' }),
};
