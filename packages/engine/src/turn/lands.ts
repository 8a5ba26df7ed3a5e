import { castableFaces, withFaceUp } from '../casting/faces.ts';
import { sorceryTimingRefusal } from '../casting/timing.ts';
import { move } from '../events/actions.ts';
import { hasType } from '../layers/characteristics.ts';
import { forbiddenBy, permissions } from '../layers/rules.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { insist } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { exists, objectAt, playerAt, setPlayer } from '../state/objects.ts';

export const hasLandPlayLeft = (game: Game, player: PlayerId): boolean =>
  playerAt(game, player).landsPlayed <= permissions(game, 'playAnotherLand', player);

/** Why this player can't play it now (305.1, 305.2). */
export function landRefusal(game: Game, player: PlayerId, card: ObjectId, face = 0): Refusal | null {
  if (!exists(game, card)) return refusal('noSuchObject', '');
  if (!castableFaces(game, card).includes(face)) return refusal('noSuchFace', '712.12', card);
  const faceUp = withFaceUp(game, card, face);
  const { zone, owner } = objectAt(game, card);
  if (!hasType(faceUp, card, 'land')) return refusal('notALand', '305.1', card);
  const isPermitted =
    (zone === 'hand' && owner === player) || (zone !== 'battlefield' && permissions(faceUp, 'play', player, card) > 0);
  if (!isPermitted) return refusal(owner === player ? 'wrongZone' : 'notYours', '305.1', card);
  const restriction = forbiddenBy(faceUp, 'playLand', player, card);
  if (restriction) return refusal('forbidden', '305.1', card, restriction.scope.self);
  return (
    sorceryTimingRefusal(game, player, card, '305.1') ??
    (hasLandPlayLeft(game, player) ? null : refusal('noLandPlayLeft', '305.2', card))
  );
}

export function playLand(game: Game): void {
  const { input } = game.task;
  const player = game.state.priority?.player;
  if (input?.type !== 'play' || player === undefined) return;
  const { card, face } = input;
  insist(landRefusal(game, player, card, face));
  putLandIntoPlay(game, player, card, face);
  game.state.priority = { player, passes: 0 };
}

export function putLandIntoPlay(game: Game, player: PlayerId, card: ObjectId, face?: number): void {
  setPlayer(game, player, { landsPlayed: playerAt(game, player).landsPlayed + 1 });
  move(
    game,
    [card],
    'battlefield',
    { source: null, by: player },
    { detail: 'play', controller: player, arrival: face ? { face } : undefined },
  );
}
