import { attackablePlayers } from '../clockwise/direction.ts';
import type { PlayerId } from '../state/ids.ts';
import { limitCrossed, seatOf } from '../table/seats.ts';
import type { Elimination, TableState } from '../table/state.ts';

/** Who is at 0 life or 10 poison. A card on paper may keep them in, so it is for the players to confirm and report. */
export const likelyEliminations = (state: TableState): Elimination[] =>
  state.present.flatMap((player) => {
    const reason = limitCrossed(seatOf(state, player));
    return reason ? [{ player, reason, credit: likeliestCredit(state, player) }] : [];
  });

/** A guess at E3: the active player or, in a player's own turn, the only one who could attack them. */
export function likeliestCredit(state: TableState, player: PlayerId): PlayerId | null {
  const others = state.present.filter((other) => other !== player);
  if (!state.present.includes(player)) return null;
  if (others.includes(state.turn.player)) return state.turn.player;
  const attackers = others.filter((other) => attackablePlayers(state, other).includes(player));
  return attackers.length === 1 ? (attackers[0] as PlayerId) : null;
}
