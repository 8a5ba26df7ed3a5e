import { type Game, gameAt, type Question } from '@uhrwerk/engine';
import { useSelector } from '@xstate/react';
import { useMemo, useSyncExternalStore } from 'react';
import type { Session, SessionView } from './session.ts';
import { isAtRest, type Microstep, microstepAt } from './timeline.ts';

export interface Moment extends SessionView {
  /** The table in view, at the cursor. */
  readonly game: Game;
  readonly microstep: Microstep;
  /** What can be answered here. In the middle of a move that is nothing. */
  readonly question: Question | null;
}

/** At rest this is the running machine's own context. Between two questions it is a recorded microstep. */
export function useMoment(session: Session): Moment {
  const view = useSyncExternalStore(session.subscribe, session.view, session.view);
  const live = useSelector(session.match.actor(view.table), ({ context }) => context.run);
  return useMemo(() => {
    const microstep = microstepAt(view.cursor);
    if (isAtRest(view.cursor) || microstep.state.table !== view.table)
      return { ...view, microstep, game: live, question: live.question };
    const game = { ...gameAt(live, microstep.state), position: microstep.position, question: null };
    return { ...view, microstep, game, question: null };
  }, [view, live]);
}
