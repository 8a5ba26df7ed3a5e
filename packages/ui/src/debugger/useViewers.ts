import type { PlayerId } from '@uhrwerk/engine';
import { useMemo } from 'react';
import type { Moment } from '../session/moment.ts';
import type { Session } from '../session/session.ts';
import { askedBefore } from '../session/timeline.ts';

/** Whose hand stays open while hands are hidden: that of the person who acts, or of the only person there is. */
export function useViewers(
  { bots }: Session,
  { game, question, cursor }: Moment,
  isHiding: boolean,
): readonly PlayerId[] | null {
  const people = [...game.state.seats.keys()].filter((player) => !bots.has(player));
  const acting = (question ?? askedBefore(cursor.move))?.player;
  const viewer = people.length === 1 ? people[0] : people.find((player) => player === acting);
  return useMemo(() => (isHiding ? (viewer === undefined ? [] : [viewer]) : null), [isHiding, viewer]);
}
