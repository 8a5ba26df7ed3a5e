import { Info, LibraryBig, type LucideIcon, Plus, ScrollText, Search, WalletCards } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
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
  ruling: tool(RULING, ScrollText, () => import('../ruling/RulingTool.tsx')),
  newGame: tool(msg('New game', 'Neues Spiel'), Plus, () => import('../new-game/NewGame.tsx')),
  cards: tool(msg('Cards', 'Karten'), Search, () => import('../card-reading/CardsTool.tsx'), { wide: true }),
  decks: tool(msg('Decks', 'Decks'), WalletCards, () => import('../decks/DecksTool.tsx'), { wide: true }),
  credits: tool(msg('About Uhrwerk', 'Über Uhrwerk'), Info, () => import('./Credits.tsx')),
};
