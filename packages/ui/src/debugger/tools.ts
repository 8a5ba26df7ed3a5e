import {
  FilePlus,
  FlaskConical,
  Footprints,
  Gavel,
  History,
  Info,
  LibraryBig,
  type LucideIcon,
  Pencil,
  Plus,
  ScrollText,
  Search,
  Share2,
  WalletCards,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { BY_HAND } from '../judge/JudgeButton.tsx';
import { RULING } from '../ruling/RulingButton.tsx';
import { type Message, msg } from '../text/index.ts';
import { SITUATIONS } from './Header.tsx';

/** A dialog that is loaded when it is first opened. Its component gets all it needs from `useShell`. */
export interface Tool {
  readonly title: Message;
  readonly icon: LucideIcon;
  readonly Body: ComponentType;
  /** Where its button is. With `none`, something else calls `show`. */
  readonly place: 'bar' | 'menu' | 'none';
  readonly wide?: boolean;
}

const tool = (
  title: Message,
  icon: LucideIcon,
  load: () => Promise<{ default: ComponentType }>,
  options: Partial<Pick<Tool, 'place' | 'wide'>> = {},
): Tool => ({ title, icon, Body: lazy(load), place: 'menu', ...options });

export const TOOLS = {
  gallery: tool(SITUATIONS, LibraryBig, () => import('./GalleryTool.tsx'), {
    place: 'none',
    wide: true,
  }),
  edit: tool(msg('Edit', 'Bearbeiten'), Pencil, () => import('../editor/EditTool.tsx'), { place: 'bar', wide: true }),
  share: tool(msg('Share', 'Teilen'), Share2, () => import('../share/ShareTool.tsx'), { place: 'bar' }),
  build: tool(msg('New situation', 'Neue Situation'), FilePlus, () => import('../editor/BlankTool.tsx'), {
    wide: true,
  }),
  newGame: tool(msg('New game', 'Neues Spiel'), Plus, () => import('../new-game/NewGame.tsx')),
  cards: tool(msg('Cards', 'Karten'), Search, () => import('../card-reading/CardsTool.tsx'), { wide: true }),
  decks: tool(msg('Decks', 'Decks'), WalletCards, () => import('../decks/DecksTool.tsx'), { wide: true }),
  ruling: tool(RULING, ScrollText, () => import('../ruling/RulingTool.tsx')),
  judge: tool(BY_HAND, Gavel, () => import('../judge/JudgeTool.tsx'), { place: 'none' }),
  saved: tool(msg('Saved games', 'Gespeicherte Spiele'), History, () => import('../storage/SavedTool.tsx')),
  export: tool(
    msg('Export as a test', 'Als Test exportieren'),
    FlaskConical,
    () => import('../export/ExportTool.tsx'),
    { wide: true },
  ),
  walk: tool(
    msg('Learn the eight steps', 'Die acht Schritte lernen'),
    Footprints,
    () => import('../learn/WalkTool.tsx'),
    { wide: true },
  ),
  credits: tool(msg('About Uhrwerk', 'Über Uhrwerk'), Info, () => import('./Credits.tsx')),
};
