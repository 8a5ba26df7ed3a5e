import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Action, Format } from '@uhrwerk/engine/paper';
import { expect } from 'storybook/test';
import { FIRST_BLOOD, NAMES, out, PASS, sampleGame, WHOLE_EVENING } from './samples.ts';
import { TableScreen } from './TableScreen.tsx';
import type { OpenSheet } from './table.ts';

export default {
  title: 'Table companion/Table',
  // A sheet is modal, so each story needs a page of its own.
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

interface Situation {
  players?: number;
  actions?: readonly Action[];
  format?: Partial<Format>;
  sheet?: OpenSheet;
}

/** `shows` is a part of what it says in English. */
const table = (shows: string, { players = 5, actions = FIRST_BLOOD, format, sheet }: Situation): StoryObj => ({
  render: () => (
    <div style={{ height: '100dvh' }}>
      <TableScreen game={sampleGame(NAMES.slice(0, players), actions, format)} firstSheet={sheet} onLeave={() => {}} />
    </div>
  ),
  async play({ canvasElement, globals }) {
    if (globals.locale === 'en') await expect(canvasElement).toHaveTextContent(shows);
  },
});

const MUTUAL = { variant: 'mutual-destruction' } as const;

export const ThreePlayers = table('may attack Ben', { players: 3, actions: [] });
export const FivePlayers = table('Cem sits out', {});
export const EightPlayers = table('Friederike', { players: 8, format: MUTUAL });
export const RewardOwed = table('Extra turn', { actions: [out('Cem', 'Dia')], format: { reward: 'extra-turn' } });
export const BuildUp = table('Cem: build-up turn 2 of 3', { actions: [...FIRST_BLOOD, ...Array(5).fill(PASS)] });
export const Finale = table('Ben wins', { actions: WHOLE_EVENING, format: MUTUAL });

export const Opening = table('Ana starts', { actions: [], sheet: { is: 'opening' } });
export const Menu = table('Show the chart', { sheet: { is: 'menu' } });
export const Player = table('Goes home', { sheet: { is: 'player', player: 1 } });
export const Elimination = table('Is Ben out?', { format: MUTUAL, sheet: { is: 'elimination', players: [1] } });
export const ReEntry = table('five starting lands', { sheet: { is: 'reEntry', player: 2 } });
export const Credits = table('Cem, out in turn 2', { sheet: { is: 'credits' } });
export const Seating = table('Attack direction', { sheet: { is: 'seating' } });
export const Latecomer = table('Sits to the left of', { sheet: { is: 'latecomer' } });
export const Dice = table('d20', { sheet: { is: 'dice' } });
export const Log = table('Credit goes to Ben', { sheet: { is: 'log' } });
export const Charts = table('Whose seat', { sheet: { is: 'charts' } });
export const Standings = table('Points over the evening', { sheet: { is: 'standings' } });
export const Ending = table('All agree', { sheet: { is: 'ending' } });
