import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { shows } from '../stage/shows.ts';
import { blockStorage, emptyStorage } from '../stage/storage.ts';
import { Companion } from './Companion.tsx';
import { FIRST_BLOOD, NAMES, sampleGame } from './samples.ts';
import { newPlace, saveGame } from './saving/shelf.ts';
import type { Games } from './saving/useGames.ts';
import { Home } from './setup/Home.tsx';

export default {
  title: 'Table companion/The whole page',
  // They share one storage, so each story needs a page of its own.
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
  beforeEach: emptyStorage,
} satisfies Meta;

const underWay = () => sampleGame(NAMES.slice(0, 5), FIRST_BLOOD);

export const FirstVisit: StoryObj = { render: () => <Companion />, play: shows('Roll and start') };

export const GameResumed: StoryObj = {
  render: () => <Companion />,
  async beforeEach() {
    await saveGame(underWay().evening, newPlace(), 0);
  },
  play: shows('Cem sits out'),
};

export const NotSaved: StoryObj = {
  render: () => <Companion />,
  beforeEach: blockStorage,
  async play(context) {
    const { canvas, userEvent } = context;
    await userEvent.type(await canvas.findByRole('textbox'), 'Ana{Enter}Ben{Enter}Cem');
    await userEvent.click(canvas.getByRole('button', { name: /Roll and start|Würfeln/ }));
    await shows('Not saved')(context);
  },
};

const NO_GAMES: Games = {
  screen: 'home',
  current: null,
  shelf: [],
  isSaved: true,
  fault: null,
  start: fn(),
  leave: fn(),
  resume: fn(),
  open: fn(),
  import: fn(),
  delete: fn(),
};

export const HomeDuringAGame: StoryObj = {
  render: () => <Home games={{ ...NO_GAMES, current: { game: underWay(), place: newPlace() } }} settings={null} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /Back to the game|Zurück zum Spiel/ }));
    await expect(NO_GAMES.resume).toHaveBeenCalledOnce();
  },
};

export const HomeAfterAFault: StoryObj = {
  render: () => <Home games={{ ...NO_GAMES, fault: () => 'That did not work.' }} settings={null} />,
  async play({ canvas }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('That did not work.');
  },
};
