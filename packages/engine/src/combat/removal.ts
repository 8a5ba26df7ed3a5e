import { characteristicsOf, controllerOf } from '../layers/characteristics.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';
import { isPermanent } from '../state/objects.ts';
import { defenderOf } from './combatants.ts';

/** It stops attacking, blocking and being attacked (506.4). */
export function removeFromCombat(game: Game, id: ObjectId): void {
  const stays = (other: EntityId) => other !== id;
  keepOnly(game, stays, stays);
}

/** Removes whatever has left, or has changed its controller or its types, since it joined the combat (506.4). */
export function pruneCombat(game: Game): void {
  if (!game.state.combat) return;
  keepOnly(
    game,
    (id, controller) => isPermanent(game, id) && controllerOf(game, id) === controller && canFight(game, id),
    (target, defender) => defenderOf(game, target) === defender,
  );
}

function canFight(game: Game, id: ObjectId): boolean {
  const { types } = characteristicsOf(game, id);
  return types.includes('creature') && !types.includes('battle');
}

type Stays = (id: EntityId, player: PlayerId) => boolean;

function keepOnly(game: Game, fights: Stays, isAttacked: Stays): void {
  const { combat, turn } = game.state;
  if (!combat) return;
  const attackers = combat.attackers
    .filter(({ id }) => fights(id, turn.player))
    .map((each) =>
      each.target === null || isAttacked(each.target, each.defendingPlayer) ? each : { ...each, target: null },
    );
  const blocks = combat.blocks.filter(({ blocker, controller }) => fights(blocker, controller));
  game.state.combat = { attackers, blocks, struckFirst: combat.struckFirst };
}
