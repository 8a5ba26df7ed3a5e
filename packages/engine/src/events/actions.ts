import type { Zone } from '../cards/terms.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { keepWithin } from '../run/limits.ts';
import type { Arrival, Cause, EventType, GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { event } from './event.ts';
import { perform } from './perform.ts';

export interface MoveOptions {
  readonly detail?: string;
  /** Who will control it on the battlefield. The default is its owner. */
  readonly controller?: PlayerId;
  readonly arrival?: Arrival;
}

export function moveEvent(game: Game, id: ObjectId, to: Zone, cause: Cause, options: MoveOptions = {}): GameEvent {
  const { zone, owner } = objectAt(game, id);
  const player = to === 'battlefield' ? (options.controller ?? owner) : controllerOf(game, id);
  return event('move', id, player, cause, { from: zone, to, detail: options.detail, arrival: options.arrival });
}

/** An event of something that happens to `id`. */
export const eventOn = (
  game: Game,
  type: EventType,
  id: EntityId,
  cause: Cause,
  amount = 0,
  detail: string | null = null,
) => event(type, id, controllerOf(game, id), cause, { amount, detail });

export const performOn = (game: Game, type: EventType, ids: readonly EntityId[], cause: Cause): readonly GameEvent[] =>
  perform(
    game,
    ids.map((id) => eventOn(game, type, id, cause)),
  );

/** Tells of something that these have done or become, for abilities to trigger on. */
export const signalOn = (game: Game, what: string, ids: readonly EntityId[], cause: Cause) =>
  perform(
    game,
    ids.map((id) => eventOn(game, 'keyword', id, cause, 0, what)),
  );

export const move = (game: Game, ids: readonly ObjectId[], to: Zone, cause: Cause, options?: MoveOptions) =>
  perform(
    game,
    ids.map((id) => moveEvent(game, id, to, cause, options)),
  );

export const tap = (game: Game, ids: readonly ObjectId[], cause: Cause) => performOn(game, 'tap', ids, cause);
export const untap = (game: Game, ids: readonly ObjectId[], cause: Cause) => performOn(game, 'untap', ids, cause);

/** One card at a time (121.2). Once a draw has failed, more of them change nothing. */
export function draw(game: Game, player: PlayerId, count: number, cause: Cause): GameEvent[] {
  const events: GameEvent[] = [];
  for (let drawn = 0; drawn < count && game.state.players[player]?.doomed?.reason !== 'library'; drawn++) {
    keepWithin('events', drawn);
    events.push(...perform(game, [event('draw', player, player, cause, { amount: 1 })]));
  }
  return events;
}
