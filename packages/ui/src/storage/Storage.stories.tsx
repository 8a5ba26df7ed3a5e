import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { Share } from '../share/Share.tsx';
import { shows } from '../stage/shows.ts';
import { msg } from '../text/index.ts';
import { FaultNotice, NoticeBar } from './NoticeBar.tsx';
import type { Notice } from './notices.ts';
import { SavedGames } from './SavedGames.tsx';
import type { SavedGame } from './store.ts';

export default { title: 'Workbench/Sharing and saving' } satisfies Meta;

const nothing = () => {};
const story = (content: ReactNode, says: string): StoryObj => ({ render: () => <>{content}</>, play: shows(says) });
const link = (length: number) => (
  <Share link={`https://example.org/#v1.${'eJx'.repeat(length / 3)}`} onDownload={nothing} />
);

export const ALink = story(link(300), 'Copy the link');
export const ALongLink = story(link(3_000), 'some chats will cut it short');
export const TooLargeForALink = story(<Share link={null} onDownload={nothing} />, 'too large');

const GAME: SavedGame = {
  id: 'game',
  savedAt: Date.UTC(2026, 10, 6, 19, 30),
  text: '{}',
  kind: 'game',
  title: msg('Lightning Bolt · Trinisphere', 'Blitzschlag · Trinisphäre'),
  actions: 12,
};
const DRAFT: SavedGame = { ...GAME, id: 'draft', kind: 'draft', title: msg('Murder', 'Mord') };
const list = (games: SavedGame[], removed: SavedGame[] = []) => (
  <SavedGames games={games} removed={removed} onOpen={nothing} onDownload={nothing} onRemove={nothing} />
);

export const NothingSaved = story(list([]), 'Nothing yet.');
export const AGameAndADraft = story(list([GAME, DRAFT]), '12 actions');
export const JustDeleted = story(list([GAME, DRAFT], [DRAFT]), 'Deleted');

const notice = (notice: Notice, says: string) => story(<NoticeBar notice={notice} onClose={nothing} />, says);

export const StorageFull = notice({ kind: 'unsaved', cause: 'full', latest: () => GAME }, 'is full');
export const StorageBlocked = notice({ kind: 'unsaved', cause: 'blocked', latest: () => GAME }, 'blocks storage');
export const MovesUnwritten = notice({ kind: 'unwritable', detail: 'No name fits' }, 'could not be written');
export const BrokeBefore = notice(
  { kind: 'unopened', from: 'saved', problem: { problem: 'brokeBefore' } },
  'last time',
);
export const DamagedLink = notice({ kind: 'unopened', from: 'link', problem: { problem: 'damaged' } }, 'damaged');
export const LaterVersion = notice({ kind: 'unopened', from: 'link', problem: { problem: 'laterVersion' } }, 'later');
export const FileTooLarge = notice({ kind: 'unopened', from: 'file', problem: { problem: 'tooLarge' } }, '2,000,000');
export const EngineFault = story(<FaultNotice onDownload={nothing} />, 'Your game is kept.');
