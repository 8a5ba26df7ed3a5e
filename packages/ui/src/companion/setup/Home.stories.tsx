import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { NAMES, sampleGame } from '../samples.ts';
import { headOf } from '../saving/file.ts';
import type { Shelved } from '../saving/shelf.ts';
import { PastGames } from './PastGames.tsx';
import { SetUp } from './SetUp.tsx';

export default { title: 'Table companion/Set-up' } satisfies Meta;

const shelved = (players: string[], winners: string[] | null): Shelved => ({
  id: players.join(),
  revision: 1,
  touchedAt: 0,
  head: headOf(sampleGame(players).evening),
  players,
  winners,
});
const EARLIER = [shelved(NAMES.slice(0, 5), null), shelved(NAMES.slice(2), ['Gus'])];
const onStart = fn();

export const FirstEvening: StoryObj = { render: () => <SetUp earlier={[]} onStart={onStart} /> };

export const RememberedNames: StoryObj = {
  render: () => <SetUp earlier={EARLIER} onStart={onStart} />,
  async play({ canvas }) {
    await expect(canvas.getByDisplayValue('Eli')).toBeVisible();
    await expect(canvas.getByRole('button', { name: /Friederike/ })).toBeVisible();
  },
};

export const EarlierGames: StoryObj = {
  render: () => <PastGames games={EARLIER} onOpen={fn()} onDelete={fn()} onImport={fn()} />,
};
