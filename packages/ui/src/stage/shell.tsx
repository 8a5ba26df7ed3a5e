import { gallery } from '@uhrwerk/scenario/gallery';
import type { ReactNode } from 'react';
import { type Shell, ShellContext } from '../debugger/shell.ts';
import type { Session } from '../session/session.ts';
import { CARDS } from './situations.ts';

/** What the page lends to its tools, with nothing to open them in. */
export function InShell({ session, children }: { session: Session; children: ReactNode }) {
  const shell: Shell = {
    session,
    depth: 'judge',
    isFirstVisit: false,
    situations: gallery,
    cards: CARDS,
    setCards() {},
    open() {},
    async load() {},
    show() {},
  };
  return <ShellContext value={shell}>{children}</ShellContext>;
}
