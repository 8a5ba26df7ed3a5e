import type { Draft } from '../run/run.ts';
import type { Cause, EventType, GameEvent } from '../state/events.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';

/** The rules themselves: turn-based and state-based actions. */
export const NO_CAUSE: Cause = { source: null, by: null };

type Extras = Partial<Pick<GameEvent, 'amount' | 'detail' | 'from' | 'to' | 'arrival'>>;
const NO_EXTRAS: Extras = {};

export function event(
  type: EventType,
  subject: EntityId,
  player: PlayerId,
  cause: Cause,
  extras = NO_EXTRAS,
): GameEvent {
  return {
    type,
    subject,
    player,
    source: cause.source,
    by: cause.by,
    through: cause.through ?? (cause.source === null ? 'rules' : 'effect'),
    amount: extras.amount ?? 0,
    detail: extras.detail ?? null,
    from: extras.from ?? null,
    to: extras.to ?? null,
    arrival: extras.arrival ?? null,
    result: null,
  };
}

/** A move that has happened. */
export function withResult(move: GameEvent, result: ObjectId): GameEvent {
  const done: Draft<GameEvent> = event(move.type, move.subject, move.player, move, move);
  done.result = result;
  return done;
}
