import { event } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { hasKeyword } from '../layers/characteristics.ts';
import { asThough, forbiddenBy, protectionFrom } from '../layers/rules.ts';
import type { BlockOption } from '../run/questions.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { isPermanent } from '../state/objects.ts';
import { inTurnOrder } from '../table/index.ts';
import { spreadOverBands } from './banding.ts';
import { combatantRefusal, isUntappedCreatureOf } from './combatants.ts';
import { crowdRefusal, fewestBlockers } from './crowds.ts';
import { blockDuties, type Duty, hasRequirements, neglectedDuty } from './duties.ts';
import { dutifulBlocks, keyOfBlock } from './dutiful-blocks.ts';
import { pruneCombat } from './removal.ts';
import type { Block, Combat } from './state.ts';
import { blockToll, payToll, tollRefusal } from './tolls.ts';

/** Rule 509.1, for each defending player in turn order (802.4). */
export function declareBlockers(game: Game): void {
  for (const player of inTurnOrder(game.state)) {
    if (game.state.combat?.attackers.some(({ defendingPlayer }) => defendingPlayer === player))
      declareFor(game, player);
  }
  if (game.state.combat) perform(game, blockEvents(game.state.combat));
}

function declareFor(game: Game, player: PlayerId): void {
  const options = blockOptions(game, player);
  const duties = blockDuties(game, options);
  const suggested = dutifulBlocks(game, options, duties);
  const isOnlyWay = suggested.length === options.length && options.every(({ attackers }) => attackers.length === 1);
  const blocks = ask(
    game,
    { kind: 'blockers', player, source: null, need: isOnlyWay ? 'forced' : 'choice', suggested, options },
    (answer) => declarationRefusal(game, player, answer, duties, suggested),
  );
  if (blocks.length === 0) return;

  const toll = blockToll(game, blocks);
  if (toll) payToll(game, player, toll);
  // A mana ability may have sacrificed one of them (509.1g).
  const declared = blocks
    .filter(({ blocker }) => isPermanent(game, blocker))
    .map(({ blocker, attacker }) => ({ blocker, attacker, controller: player }));
  const { combat } = game.state;
  if (!combat) return;
  const blockers = spreadOverBands(combat.attackers, declared);
  const attackers = combat.attackers.map((each) =>
    blockers.some(({ attacker }) => attacker === each.id) ? { ...each, blocked: true } : each,
  );
  game.state.combat = { ...combat, attackers, blocks: [...combat.blocks, ...blockers] };
  if (toll) pruneCombat(game);
}

function blockEvents({ attackers, blocks }: Combat): GameEvent[] {
  const events = blocks.map(({ blocker, attacker, controller }) =>
    event('block', blocker, controller, { source: attacker, by: controller }),
  );
  for (const { id, blocked, defendingPlayer } of attackers) {
    events.push(event(blocked ? 'blocked' : 'unblocked', id, defendingPlayer, { source: null, by: defendingPlayer }));
  }
  return events;
}

/** Why this player's creature can't block that attacker, whatever the others do. */
export function blockRefusal(game: Game, player: PlayerId, blocker: ObjectId, attacker: ObjectId): Refusal | null {
  const unfit = combatantRefusal(game, player, blocker, '509.1a');
  if (unfit) return unfit;
  if (!isPermanent(game, attacker)) return refusal('noSuchObject', '509.1a');
  const isOncoming = game.state.combat?.attackers.some(
    (each) => each.id === attacker && each.defendingPlayer === player,
  );
  return isOncoming
    ? pairRefusal(game, player, blocker, attacker)
    : refusal('notAttackingYou', '509.1a', blocker, attacker);
}

/** Why this player can't make this whole declaration. */
export function blocksRefusal(game: Game, player: PlayerId, blocks: readonly Block[]): Refusal | null {
  const options = hasRequirements(game) ? blockOptions(game, player) : [];
  const duties = blockDuties(game, options);
  return declarationRefusal(game, player, blocks, duties, dutifulBlocks(game, options, duties));
}

function declarationRefusal(
  game: Game,
  player: PlayerId,
  blocks: readonly Block[],
  duties: readonly Duty<Block>[],
  best: readonly Block[],
): Refusal | null {
  for (const { blocker, attacker } of blocks) {
    const reason = blockRefusal(game, player, blocker, attacker);
    if (reason) return reason;
  }
  const crowded = crowdRefusal(game, blocks);
  if (crowded) return crowded;
  const neglected = duties.length > 0 && neglectedDuty(duties, blocks, best, keyOfBlock);
  if (!neglected) return paymentRefusal(game, player, blocks);
  return refusal(
    neglected.action === 'block' ? 'mustBlock' : 'mustBeBlocked',
    '509.1c',
    neglected.creature,
    neglected.source,
  );
}

function pairRefusal(game: Game, player: PlayerId, blocker: ObjectId, attacker: ObjectId): Refusal | null {
  const isIgnored = (keyword: string) => asThough(game, 'blockDespite', blocker, attacker, keyword);
  if (
    hasKeyword(game, attacker, 'flying') &&
    !isIgnored('flying') &&
    !hasKeyword(game, blocker, 'flying') &&
    !hasKeyword(game, blocker, 'reach')
  ) {
    return refusal('flying', '702.9b', blocker, attacker);
  }
  if (protectionFrom(game, attacker, blocker)) return refusal('protection', '702.16f', blocker, attacker);
  const restriction =
    forbiddenBy(game, 'block', blocker, attacker) ?? forbiddenBy(game, 'beBlocked', attacker, blocker, isIgnored);
  if (restriction) return refusal('forbidden', '509.1b', blocker, restriction.scope.self);
  return paymentRefusal(game, player, [{ blocker, attacker }]);
}

function paymentRefusal(game: Game, player: PlayerId, blocks: readonly Block[]): Refusal | null {
  const toll = blockToll(game, blocks);
  return toll && tollRefusal(game, player, toll, '509.1f');
}

function blockOptions(game: Game, player: PlayerId): BlockOption[] {
  const options: { blocker: ObjectId; attackers: ObjectId[] }[] = [];
  for (const blocker of game.state.battlefield) {
    if (isUntappedCreatureOf(game, player, blocker) && !combatantRefusal(game, player, blocker, '509.1a')) {
      options.push({ blocker, attackers: [] });
    }
  }
  if (options.length === 0) return options;
  for (const { id, defendingPlayer } of game.state.combat?.attackers ?? []) {
    if (defendingPlayer !== player) continue;
    const able = options.filter(({ blocker }) => !pairRefusal(game, player, blocker, id));
    if (able.length < fewestBlockers(game, id)) continue;
    for (const { attackers } of able) attackers.push(id);
  }
  return options.filter(({ attackers }) => attackers.length > 0);
}
