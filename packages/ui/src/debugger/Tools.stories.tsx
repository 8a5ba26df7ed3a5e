import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { expect } from 'storybook/test';
import CardsTool from '../card-reading/CardsTool.tsx';
import DecksTool from '../decks/DecksTool.tsx';
import { removeDeck, type SavedDeck, saveDeck } from '../decks/saved-decks.ts';
import BlankTool from '../editor/BlankTool.tsx';
import EditTool from '../editor/EditTool.tsx';
import ExportTool from '../export/ExportTool.tsx';
import WalkTool from '../learn/WalkTool.tsx';
import CardsService from '../pool/CardsService.tsx';
import { withLibrary } from '../pool/samples.tsx';
import { shelf } from '../pool/shelf.ts';
import ShareTool from '../share/ShareTool.tsx';
import { InShell } from '../stage/shell.tsx';
import { shows } from '../stage/shows.ts';
import { atState, type Stop } from '../stage/situations.ts';
import { staged } from '../stage/stage.tsx';
import { blockStorage, emptyStorage } from '../stage/storage.ts';
import Keeper from '../storage/Keeper.tsx';
import SavedTool from '../storage/SavedTool.tsx';
import { putGame } from '../storage/store.ts';
import { msg } from '../text/index.ts';

export default {
  title: 'Debugger/Tools and services',
  // They share one storage, so each story needs a page of its own.
  tags: ['!autodocs'],
  decorators: [withLibrary()],
  beforeEach: emptyStorage,
} satisfies Meta;

const inShell = (Tool: ComponentType, says: string, stop: Stop | 'end' = 'end'): StoryObj => ({
  ...staged('bolt-under-three-effects', stop, ({ session }) => (
    <InShell session={session}>
      <Tool />
    </InShell>
  )),
  play: shows(says),
});

export const Edit = inShell(EditTool, 'Trinisphere');
export const NewSituation = inShell(BlankTool, 'Enough lands');
export const Share = inShell(ShareTool, 'Copy the link');
export const Export = inShell(ExportTool, 'The test passes.');
export const ExportMidway = inShell(ExportTool, 'Up to here', atState('casting.cost'));
export const Walk = inShell(WalkTool, 'Zecken');

const CLOCKS: SavedDeck = { id: '1', name: 'Clocks', text: '4 Shock\n20 Mountain' };

export const NoDecks = inShell(DecksTool, 'Open a decklist');
export const ASavedDeck: StoryObj = {
  ...inShell(DecksTool, 'Clocks'),
  beforeEach: () => shelf<SavedDeck>('decks').set('1', CLOCKS),
};

export const ADeckDeleted: StoryObj = {
  ...ASavedDeck,
  async play(context) {
    await context.userEvent.click(await context.canvas.findByRole('button', { name: /Delete this deck|Deck löschen/ }));
    await shows('is deleted')(context);
  },
};
export const ADeckNotKept: StoryObj = {
  ...inShell(DecksTool, 'lasts only for this visit'),
  beforeEach() {
    const unblock = blockStorage();
    saveDeck(CLOCKS);
    return () => {
      unblock();
      removeDeck(CLOCKS);
    };
  },
};

export const SavedGamesBlocked: StoryObj = { ...inShell(SavedTool, 'blocks storage'), beforeEach: blockStorage };
export const NoSavedGames = inShell(SavedTool, 'Nothing yet.');
export const ASavedGame: StoryObj = {
  ...inShell(SavedTool, 'Murder'),
  beforeEach: () =>
    putGame({
      id: '1',
      savedAt: Date.UTC(2026, 10, 6, 19, 30),
      text: JSON.stringify({ players: [{ name: 'Ana', hand: ['Murder'] }, { name: 'Ben' }] }),
      kind: 'game',
      title: msg('Murder', 'Mord'),
      actions: 0,
    }),
};

export const Cards = inShell(CardsTool, 'Type a card of your own');
export const ACardFound: StoryObj = {
  render: Cards.render,
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('combobox'), 'Pendulum Strike{Enter}');
    await expect(await canvas.findByText(/you draw no card/)).toBeVisible();
  },
};

export const ACardNotKept: StoryObj = {
  render: Cards.render,
  beforeEach: blockStorage,
  async play(context) {
    const { canvas, userEvent } = context;
    await userEvent.click(canvas.getByRole('button', { name: /card of your own|eigene Karte/i }));
    const [name, cost, type] = canvas.getAllByRole('textbox') as [HTMLElement, HTMLElement, HTMLElement];
    await userEvent.type(name, 'Brass Key');
    await userEvent.type(cost, '2');
    await userEvent.type(type, 'Artifact{Enter}');
    await shows('lasts only for this visit')(context);
  },
};

export const CardsOnTheirWay: StoryObj = {
  ...inShell(CardsService, 'Downloading the cards'),
  decorators: [withLibrary({ activity: { kind: 'busy', file: null, bytes: 17e6, total: 48.2e6 } })],
};

export const ADamagedLink: StoryObj = {
  ...inShell(Keeper, 'It is damaged'),
  // The keeper takes it out of the address again.
  beforeEach: () => history.replaceState(history.state, '', '#v1.cut'),
};
