import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { inStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { choice, example, type Situation, situation, titled } from '../bench/stories.tsx';
import { casting } from '../bench/subjects.tsx';

export default { title: 'Casting/1 Announce', parameters: { lesson: lessonOf('casting.announce') } } satisfies Meta;

const announcing: Situation<{ card: string; ownTurn: boolean }> = {
  args: { card: 'Lava Spike', ownTurn: true },
  argTypes: { card: choice('Lightning Bolt', 'Lava Spike') },
  scenario: ({ card, ownTurn }) => ({
    turn: { player: ownTurn ? 'Ana' : 'Ben', step: 'main1' },
    players: [{ name: 'Ana', hand: [card], battlefield: ['Mountain'] }, { name: 'Ben' }],
    script: [{ cast: card, targets: ['Ben'] }],
  }),
};

export const OntoTheStack: StoryObj = {
  ...titled('Onto the stack', 'Auf den Stapel'),
  ...situation(casting, announcing, inStep('announce')),
  play: shows({
    lit: 'casting.announce',
    says: ['Ana announces Lava Spike.'],
    stack: ['Lava Spike'],
    cards: ['Mountain'],
  }),
};

export const ASorceryOutOfTurn: StoryObj = {
  ...titled('A sorcery out of turn', 'Eine Hexerei im fremden Zug'),
  ...situation(casting, announcing, inStep('announce'), { ownTurn: false }),
  play: shows({ lit: 'casting.announce', says: ['Announcerefused'] }),
};

export const ThePlainestCast: StoryObj = {
  ...example(casting, 'bolt-the-birds', inStep('announce')),
  play: shows({ says: ['Ana announces Lightning Bolt.', 'Hand → Stack'], stack: ['Lightning Bolt'] }),
};
