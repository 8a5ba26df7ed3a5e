import type { CardSource } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { createContext, useContext } from 'react';
import type { Situation } from '../gallery/situations.ts';
import type { Session } from '../session/session.ts';
import type { Depth } from '../session/stops.ts';

/** What the page lends to its tools and services. */
export interface Shell {
  readonly session: Session;
  /** The session is the one that the page began with. */
  readonly isFirstVisit: boolean;
  readonly depth: Depth;
  readonly situations: readonly Situation[];
  /** The cards that the next scenario is opened with. */
  readonly cards: CardSource;
  readonly setCards: (cards: CardSource) => void;
  /** Puts a scenario on the bench, and closes the open tool. It throws if the set-up makes no game. */
  readonly open: (scenario: Scenario, cards?: CardSource) => void;
  /** The same for one that may be long. Another that is opened meanwhile takes its place. */
  readonly load: (scenario: Scenario, cards: CardSource) => Promise<void>;
  /** Opens the tool with this key in `TOOLS`, or closes the open one. */
  readonly show: (tool: string | null, subject?: string) => void;
  /** What the open tool was opened on, such as a card's name. */
  readonly subject?: string | undefined;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('This component needs the debugger’s shell around it');
  return shell;
}
