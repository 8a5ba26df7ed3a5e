import { CASTING_STEPS, type PlayerId, type SeatStatus, STEPS, type Step } from '@uhrwerk/engine';
import { type Cursor, castIn, type Microstep, microstepsUpTo, type Session } from '@uhrwerk/ui';
import type { CastingState } from '@uhrwerk/ui/text';

export interface Moment extends Microstep {
  readonly cursor: Cursor;
}

/** Finds the moment of a played scenario at which a story opens. */
export type Stop = (moments: readonly Moment[], session: Session) => Moment | undefined;

export const momentsOf = ({ timeline }: Session): Moment[] =>
  timeline.line.flatMap((move) => move.trace.map((microstep, index) => ({ ...microstep, cursor: { move, index } })));

const CASTING_ORDER: readonly CastingState[] = [...CASTING_STEPS, 'cast', 'reverse'];

/** As a cast leaves this step, or an earlier one that refuses it. `nth` counts the scenario's casts from 0. */
export const inStep =
  (step: CastingState, nth = 0): Stop =>
  (moments, { timeline, match }) => {
    const start = timeline.line.filter(({ input }) => input?.type === 'cast' || input?.type === 'activate')[nth];
    return moments.findLast(({ cursor, position }) => {
      if (cursor.move.action !== start?.action || !position.startsWith('casting.')) return false;
      const cast = castIn(match.table(), microstepsUpTo(timeline.line, cursor));
      return cast !== null && CASTING_ORDER.indexOf(cast.current) <= CASTING_ORDER.indexOf(step);
    });
  };

/** When a player next has priority after that moment. */
export const after =
  (stop: Stop): Stop =>
  (moments, session) =>
    moments
      .slice(moments.indexOf(stop(moments, session) as Moment))
      .find(({ question }) => question?.kind === 'priority');

/** Once the first player's step has done its turn-based actions. A step that is skipped gives way to the next. */
export const inTurnStep =
  (step: Step): Stop =>
  (moments) => {
    const positions = STEPS.slice(STEPS.indexOf(step)).map((later) => `turn.${later}`);
    return moments.find(
      ({ position, state, question }) => state.turn.player === 0 && !question && positions.includes(position),
    );
  };

/** The first moment with priority at which the first table has this status for the player. */
export const whenSeat = (player: PlayerId, status: SeatStatus): Stop =>
  after((moments) => moments.find(({ state }) => state.table === 0 && state.seats[player]?.status === status));

export const inState =
  (id: string): Stop =>
  (moments) =>
    moments.find(({ position, question }) => position === id && !question);

export const atEnd: Stop = (moments) => moments.at(-1);
