import { characteristicsOf, controllerOf, hasType } from '../layers/characteristics.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isObject, isPlayer, type ObjectId, type PlayerId } from '../state/ids.ts';
import { exists, isPermanent, objectAt } from '../state/objects.ts';

/** Lets a search of the battlefield pass over most of it without building a refusal for each land. */
export const isUntappedCreatureOf = (game: Game, player: PlayerId, id: ObjectId): boolean =>
  !objectAt(game, id).tapped && controllerOf(game, id) === player && hasType(game, id, 'creature');

/** What 508.1a asks of an attacker, and 509.1a of a blocker. */
export function combatantRefusal(game: Game, player: PlayerId, id: ObjectId, rule: string): Refusal | null {
  if (!isObject(id) || !exists(game, id)) return refusal('noSuchObject', rule);
  const object = objectAt(game, id);
  if (object.zone !== 'battlefield') return refusal('wrongZone', rule, id);
  if (controllerOf(game, id) !== player) return refusal('notYours', rule, id);
  const { types } = characteristicsOf(game, id);
  if (!types.includes('creature')) return refusal('notACreature', '506.3', id);
  if (types.includes('battle')) return refusal('battleInCombat', rule, id);
  return object.tapped ? refusal('alreadyTapped', rule, id) : null;
}

/** Who defends against an attack on this (508.5), or `null` if it is nothing that can be attacked (506.3). */
export function defenderOf(game: Game, target: EntityId): PlayerId | null {
  if (isPlayer(target)) return game.state.present.includes(target) ? target : null;
  if (!isPermanent(game, target)) return null;
  const { types } = characteristicsOf(game, target);
  if (types.includes('battle')) return objectAt(game, target).memory.protector ?? controllerOf(game, target);
  return types.includes('planeswalker') ? controllerOf(game, target) : null;
}
