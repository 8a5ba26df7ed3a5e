import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer, type PlayerId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';

/**
 * In a build-up turn the game falls in two: the builder with all they own, and the rest (E8).
 * Every reference and every event pattern looks through this, so no effect has to.
 */
export function sees(game: Game, player: PlayerId, id: EntityId): boolean {
  const { turn } = game.state;
  if (turn.kind !== 'buildUp') return true;
  const side = isPlayer(id) ? id : objectAt(game, id).owner;
  return (player === turn.player) === (side === turn.player);
}

/** The players who are in the game, as far as this one can tell. */
export function playersSeenBy({ state }: Game, player: PlayerId): readonly PlayerId[] {
  if (state.turn.kind !== 'buildUp' || player === state.turn.player) return state.present;
  return state.order.filter((other) => state.seats[other]?.status === 'playing');
}
