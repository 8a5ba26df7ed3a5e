import type { Meta, StoryObj } from '@storybook/react-vite';
import { atEnd, inState } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { choice, example, type Situation, situation, titled } from '../bench/stories.tsx';
import { table } from '../bench/subjects.tsx';
import { LESSONS } from './lessons.ts';

export default { title: 'Clockwise/Attack direction', parameters: { lesson: LESSONS.direction } } satisfies Meta;

const attacking: Situation<{ direction: 'left' | 'right'; defender: string }> = {
  args: { direction: 'left', defender: 'Ben' },
  argTypes: { direction: choice('left', 'right'), defender: choice('Ben', 'Cem', 'Dia') },
  scenario: ({ direction, defender }) => ({
    format: { name: 'clockwise', direction },
    players: [{ name: 'Ana', battlefield: ['Hill Giant'] }, { name: 'Ben' }, { name: 'Cem' }, { name: 'Dia' }],
    script: [{ attack: { 'Hill Giant': defender } }, { advance: { step: 'main2' } }],
  }),
};

export const TheNearestPlayer: StoryObj = {
  ...titled('The nearest player', 'Der nächste Spieler'),
  ...situation(table, attacking, atEnd),
  play: shows({ says: ['Hill Giant attacks Ben.'], life: { Ben: 17, Dia: 20 } }),
};

export const AgainstTheArrow: StoryObj = {
  ...titled('Against the arrow', 'Gegen den Pfeil'),
  ...situation(table, attacking, atEnd, { direction: 'right' }),
  play: shows({ says: ['Ben', 'U2'], life: { Ben: 20 } }),
};

export const Reversal: StoryObj = {
  ...example(table, 'reversal', atEnd),
  play: shows({ table: ['Attacks go right'], life: { Ben: 20, Cem: 17 } }),
};

export const ARollEachRound: StoryObj = {
  ...example(table, 'roll-each-round', inState('table.newRound')),
  play: shows({ lit: 'table.newRound', table: ['Attacks go right'] }),
};
