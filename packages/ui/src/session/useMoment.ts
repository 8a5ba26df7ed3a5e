import { useSelector } from '@xstate/react';
import { useMemo, useSyncExternalStore } from 'react';
import { type Moment, momentOf } from './moment.ts';
import type { Session } from './session.ts';

/** At rest this is the running machine's own context. */
export function useMoment(session: Session): Moment {
  const view = useSyncExternalStore(session.subscribe, session.view, session.view);
  const live = useSelector(session.match.actor(view.table), ({ context }) => context.run);
  return useMemo(() => momentOf(view, live), [view, live]);
}
