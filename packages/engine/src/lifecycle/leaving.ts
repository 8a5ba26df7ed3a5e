import type { Change } from '../cards/continuous.ts';
import { pruneCombat } from '../combat/removal.ts';
import { handOnDesignations } from '../effects/emblems.ts';
import { move } from '../events/actions.ts';
import { event, NO_CAUSE } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { select } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, setPlayer } from '../state/objects.ts';
import type { OngoingEffect } from '../state/state.ts';
import { relocate } from '../state/zones.ts';
import { isInGame, playerAfter } from '../table/seats.ts';

/** 800.4a. It is nobody's doing, so none of it scores (V3.3). */
export function leaveGame(game: Game, players: readonly PlayerId[]): void {
  const { state } = game;
  const isOwned = (id: ObjectId) => players.includes(objectAt(game, id).owner);
  const isControlled = (id: ObjectId) => players.includes(controllerOf(game, id));

  perform(
    game,
    players.map((player) => event('keyword', player, player, NO_CAUSE, { detail: 'lose' })),
  );
  // Other players' abilities see these permanents leave the battlefield (603.6c).
  move(game, state.battlefield.filter(isOwned), 'none', NO_CAUSE);
  // 702.26k
  state.phasedOut = state.phasedOut.map((group) => ({ ...group, ids: group.ids.filter((id) => !isOwned(id)) }));
  handOnDesignations(game, players);
  for (const { id, zone } of state.objects.toReversed()) if (zone !== 'none' && isOwned(id)) relocate(game, id, 'none');
  state.effects = state.effects.flatMap((ongoing) => whatOutlasts(game, ongoing, players));
  move(game, [...state.stack, ...state.battlefield].filter(isControlled), 'exile', NO_CAUSE);

  // 800.4d
  state.triggers = state.triggers.filter(({ scope }) => !players.includes(scope.you));
  for (const player of players) setPlayer(game, player, { pool: [], doomed: null, opening: null });
  pruneCombat(game);
  handOnPriority(game, players);
}

/** Their effects go on (800.4m), but not their control of anything, nor a delayed trigger that a re-entry would revive. */
function whatOutlasts(game: Game, ongoing: OngoingEffect, players: readonly PlayerId[]): OngoingEffect[] {
  const { effect, scope } = ongoing;
  if (effect.kind === 'triggered') return players.includes(scope.you) && !effect.immediate ? [] : [ongoing];
  if (effect.kind !== 'modify') return [ongoing];
  const goesOn = (change: Change) =>
    change.kind !== 'control' || select(game, change.player, scope).some((player) => isInGame(game.state, player));
  if (effect.changes.every(goesOn)) return [ongoing];
  const changes = effect.changes.filter(goesOn);
  return changes.length > 0 ? [{ ...ongoing, effect: { ...effect, changes } }] : [];
}

/** The passes of those who remain still count (117.4). */
function handOnPriority({ state }: Game, players: readonly PlayerId[]): void {
  const { priority, present, chairs } = state;
  if (!priority) return;
  const ring = chairs.filter((player) => present.includes(player) || players.includes(player));
  const holder = ring.indexOf(priority.player);
  const passed = Array.from({ length: priority.passes }, (_, back) => ring.at(holder - 1 - back) as PlayerId);
  const passes = Math.min(passed.filter((player) => present.includes(player)).length, present.length - 1);
  const player = present.includes(priority.player) ? priority.player : playerAfter(state, priority.player);
  state.priority = present.length > 0 ? { player, passes } : null;
}
