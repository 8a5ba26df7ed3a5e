import { useMemo } from 'react';
import type { Answers } from '../question/useAnswering.ts';
import { passesBefore } from '../session/passing.ts';
import type { Session } from '../session/session.ts';
import type { Depth } from '../session/stops.ts';

/** Sends a person's answers to the session. With `stepping` they go through it stop by stop, and pay by hand. */
export function useAnswers(session: Session, stepping: Depth | undefined): Answers {
  return useMemo(
    () => ({
      tryOut: (input) => session.tryOut(input),
      passWhile: (passing) => session.act([{ type: 'pass' }], { stepping, passing }),
      send(input) {
        const game = session.match.table(session.view().table);
        const passes = session.isWholeGame ? [] : passesBefore(game, input, (player) => !session.bots.has(player));
        const isByHand = stepping !== undefined && (input.type === 'cast' || input.type === 'activate');
        session.act([...passes, isByHand ? { ...input, manual: true } : input], { stepping });
      },
    }),
    [session, stepping],
  );
}
