import { hasKeyword } from '../layers/characteristics.ts';
import { forbiddenBy, limitOn } from '../layers/rules.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Block } from './state.ts';

const RAISED = { fewestBlockers: Math.max };
const LOWERED = { mostBlockers: Math.min };
const ADDED = { extraBlocks: (sofar: number, more: number) => sofar + more };

export const fewestBlockers = (game: Game, attacker: ObjectId): number =>
  limitOn(game, attacker, hasKeyword(game, attacker, 'menace') ? 2 : 1, RAISED);

export const mostBlockers = (game: Game, attacker: ObjectId): number =>
  limitOn(game, attacker, Number.POSITIVE_INFINITY, LOWERED);

export const mostBlocksBy = (game: Game, blocker: ObjectId): number => limitOn(game, blocker, 1, ADDED);

/** The restrictions that look at a whole declaration of blockers (509.1b). */
export function crowdRefusal(game: Game, blocks: readonly Block[]): Refusal | null {
  for (const { blocker, attacker } of blocks) {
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
