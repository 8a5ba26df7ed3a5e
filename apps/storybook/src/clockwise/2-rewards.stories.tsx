import type { Meta, StoryObj } from '@storybook/react-vite';
import { atEnd, inState } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { choice, example, type Situation, situation, titled } from '../bench/stories.tsx';
import { table } from '../bench/subjects.tsx';
import { LESSONS } from './lessons.ts';

export default { title: 'Clockwise/Rewards', parameters: { lesson: LESSONS.rewards } } satisfies Meta;

const rewarded: Situation<{ reward: 'extra-untap' | 'extra-turn'; caster: string }> = {
  args: { reward: 'extra-turn', caster: 'Cem' },
  argTypes: { reward: choice('extra-untap', 'extra-turn'), caster: choice('Ana', 'Cem') },
  scenario: ({ reward, caster }) => ({
    format: { name: 'endless', direction: 'left', reward },
    players: ['Ana', 'Ben', 'Cem', 'Dia'].map((name) => ({
      name,
      hand: name === caster ? ['Lightning Bolt'] : [],
      life: name === 'Ben' ? 3 : 40,
    })),
    script: [
      { cast: 'Lightning Bolt', targets: ['Ben'] },
      { resolve: 'all' },
      { advance: { player: 'Dia', step: 'upkeep' } },
    ],
  }),
};

export const WhenTheRewardComes: StoryObj = {
  ...titled('When the reward comes', 'Wann die Belohnung kommt'),
  ...situation(table, rewarded, atEnd),
  play: shows({ says: ['Cem’s turn', 'Cem: extra turn', 'Dia’s turn'] }),
};

export const AnExtraUntapStep: StoryObj = {
  ...example(table, 'reward-extra-untap', inState('table.extraUntap')),
  play: shows({ lit: 'table.extraUntap', cards: ['Hill Giant, 3/3', 'Grizzly Bears, 2/2, tapped'] }),
};

export const AnExtraTurn: StoryObj = {
  ...example(table, 'reward-extra-turn', inState('table.extraTurn')),
  play: shows({ lit: 'table.extraTurn', says: ['Credit goes to Ana.', 'Ana: extra turn'] }),
};
