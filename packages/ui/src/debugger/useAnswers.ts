import type { Input } from '@uhrwerk/engine';
import { useMemo } from 'react';
import type { Answers } from '../question/useAnswering.ts';
import { passesBefore } from '../session/passing.ts';
import type { Session } from '../session/session.ts';
import type { Depth } from '../session/stops.ts';

/** Sends a person's answers to the session. With `stepping` they go through it stop by stop, and pay by hand. */
export function useAnswers(session: Session, stepping: Depth | undefined): Answers {
  return useMemo(() => {
    const afterPasses = (input: Input): Input[] => {
      const game = session.match.table(session.view().table);
      const passes = session.isWholeGame ? [] : passesBefore(game, input, (player) => !session.bots.has(player));
      return [...passes, input];
    };
    return {
      tryOut: (input) => session.tryOut(input),
      rehearse: (input) => session.rehearse(afterPasses(input)),
      payByHand: () => session.payByHand(),
      passWhile: (passing) => session.act([{ type: 'pass' }], { stepping, passing }),
      send(input) {
        const isByHand = stepping !== undefined && (input.type === 'cast' || input.type === 'activate');
        session.act(afterPasses(isByHand ? { ...input, manual: true } : input), { stepping });
      },
    };
  }, [session, stepping]);
}
