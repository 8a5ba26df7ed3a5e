import { boardOf } from '../layers/board.ts';
import { controllerOf, hasKeyword } from '../layers/characteristics.ts';
import { forbiddenBy, limitOn } from '../layers/rules.ts';
import type { Attack } from '../run/questions.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';
import type { Block } from './state.ts';

const RAISED = { fewestBlockers: Math.max };
const LOWERED = { mostBlockers: Math.min };
const ADDED = { extraBlocks: (sofar: number, more: number) => sofar + more };

export const fewestBlockers = (game: Game, attacker: ObjectId): number =>
  limitOn(game, attacker, hasKeyword(game, attacker, 'menace') ? 2 : 1, RAISED);

export const mostBlockers = (game: Game, attacker: ObjectId): number =>
  limitOn(game, attacker, Number.POSITIVE_INFINITY, LOWERED);

export const mostBlocksBy = (game: Game, blocker: ObjectId): number => limitOn(game, blocker, 1, ADDED);

export const mostBlockingFor = (game: Game, player: PlayerId): number =>
  limitOn(game, player, Number.POSITIVE_INFINITY, { mostBlocks: Math.min });

/** "No more than one creature can attack each combat" (508.1c). */
export function throngRefusal(game: Game, attacks: readonly Attack[]): Refusal | null {
  const exceeds = (count: number, player: EntityId, action: 'mostAttacks' | 'mostAttacking') =>
    count > limitOn(game, player, count, { [action]: Math.min });
  if (boardOf(game).rules.length === 0) return null;
  const surplus = attacks.findLast(
    ({ target }) =>
      exceeds(attacks.length, game.state.turn.player, 'mostAttacks') ||
      exceeds(attacks.filter((each) => each.target === target).length, target, 'mostAttacking'),
  );
  return surplus ? refusal('tooMany', '508.1c', surplus.attacker) : null;
}

/** The restrictions that look at a whole declaration of blockers (509.1b). */
export function crowdRefusal(game: Game, blocks: readonly Block[]): Refusal | null {
  for (const { blocker, attacker } of blocks) {
    const blockers = new Set(blocks.map((each) => each.blocker)).size;
    if (blockers > mostBlockingFor(game, controllerOf(game, blocker)))
      return refusal('tooMany', '509.1b', blocker, attacker);
    const own = blocks.filter((other) => other.blocker === blocker);
    const isTwice = own.filter((other) => other.attacker === attacker).length > 1;
    if (own.length > 1 && (isTwice || own.length > mostBlocksBy(game, blocker)))
      return refusal('repeated', '509.1a', blocker);
    const crowd = blocks.filter((other) => other.attacker === attacker).length;
    if (crowd === 1 && hasKeyword(game, attacker, 'menace')) return refusal('menace', '702.111b', blocker, attacker);
    if (crowd < fewestBlockers(game, attacker) || crowd > mostBlockers(game, attacker))
      return refusal('numberOfBlockers', '509.1b', blocker, attacker);
    const lonely = own.length === blocks.length && forbiddenBy(game, 'blockAlone', blocker);
    if (lonely) return refusal('notAlone', '509.1b', blocker, lonely.scope.self);
  }
  return null;
}
