import { removeFromCombat } from '../combat/removal.ts';
import { signalOn } from '../events/actions.ts';
import { NO_CAUSE } from '../events/event.ts';
import { boardOf } from '../layers/board.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { permissions } from '../layers/rules.ts';
import type { Cause } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, setObject } from '../state/objects.ts';
import type { PhasedOut } from '../state/state.ts';
import { indexSource, without } from '../state/zones.ts';
import { isInGame } from '../table/seats.ts';

// A phased-out permanent is treated as though it does not exist (702.26b). It is in no zone, but keeps its id.

/** With all that is attached to them (702.26g). `heldBy` keeps them out for as long as it is on the battlefield. */
export function phaseOut(game: Game, ids: readonly ObjectId[], cause: Cause, heldBy: ObjectId | null = null): void {
  const { state } = game;
  const withAttached = (id: ObjectId): ObjectId[] => [
    id,
    ...state.battlefield.filter((other) => objectAt(game, other).attachedTo === id).flatMap(withAttached),
  ];
  const groups = ids.filter((id) => state.battlefield.includes(id)).map(withAttached);
  // 702.26h
  const direct = groups.filter(([id]) => !groups.some((other) => other.indexOf(id as ObjectId) > 0));
  const gone = direct.map(
    (group): PhasedOut => ({ ids: group, player: controllerOf(game, group[0] as ObjectId), heldBy }),
  );
  // 603.10b
  signalOn(game, 'phaseOut', direct.flat(), cause);
  for (const id of direct.flat()) {
    removeFromCombat(game, id);
    setObject(game, id, { zone: 'none' });
    state.battlefield = without(state.battlefield, id);
    state.sources = without(state.sources, id);
  }
  state.phasedOut = [...state.phasedOut, ...gone];
}

export function phaseIn(game: Game, isDue: (group: PhasedOut) => boolean): void {
  const { state } = game;
  const ids = state.phasedOut.filter(isDue).flatMap((group) => group.ids);
  if (ids.length === 0) return;
  state.phasedOut = state.phasedOut.filter((group) => !isDue(group));
  state.battlefield = [...state.battlefield, ...ids];
  for (const id of ids) {
    setObject(game, id, { zone: 'battlefield' });
    indexSource(game, objectAt(game, id));
  }
  signalOn(game, 'phaseIn', ids, NO_CAUSE);
}

/** 502.1, and 702.26n for the permanents of a player who has left. */
export function phase(game: Game, player: PlayerId): void {
  const { state } = game;
  const due = state.phasedOut.filter(
    (group) => group.heldBy === null && (group.player === player || !isInGame(state, group.player)),
  );
  const fading =
    boardOf(game).rules.length === 0
      ? []
      : state.battlefield.filter((id) => controllerOf(game, id) === player && permissions(game, 'phase', id) > 0);
  if (fading.length > 0) phaseOut(game, fading, NO_CAUSE);
  if (due.length > 0) phaseIn(game, (group) => due.includes(group));
}
