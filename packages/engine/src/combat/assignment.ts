import { characteristicsOf, controllerOf, hasKeyword } from '../layers/characteristics.ts';
import type { Question, Recipient } from '../run/questions.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { hasBanding } from './banding.ts';
import type { Attacker, Combat } from './state.ts';

/** How a blocked creature is to divide its damage, or `null` if there is nothing left to assign it to (510.1c). */
export function assignmentQuestion(
  game: Game,
  combat: Combat,
  { id, target }: Attacker,
  total: number,
): Question<'assign'> | null {
  const recipients: Recipient[] = [];
  for (const { blocker, attacker } of combat.blocks) {
    if (attacker === id) recipients.push({ id: blocker, lethal: lethalDamage(game, id, blocker) });
  }
  const blockers = recipients.length;
  if (target !== null && hasKeyword(game, id, 'trample')) recipients.push({ id: target, lethal: null });
  if (recipients.length === 0) return null;
  const suggested = lethalToEach(total, recipients);
  const isOnlyWay = blockers === 0 || (blockers === 1 && suggested[0] === total);
  const need = isOnlyWay ? 'forced' : 'choice';
  // 702.22j
  const banded = recipients.slice(0, blockers).find((each) => hasBanding(game, each.id));
  const player = banded ? controllerOf(game, banded.id) : game.state.turn.player;
  return { kind: 'assign', player, source: id, need, suggested, total, recipients };
}

/** For a creature that blocks several (510.1d). */
export function blockerAssignmentQuestion(
  game: Game,
  source: ObjectId,
  attackers: readonly ObjectId[],
  total: number,
): Question<'assign'> {
  const recipients = attackers.map((id) => ({ id, lethal: lethalDamage(game, source, id) }));
  const suggested = lethalToEach(total, recipients);
  // 702.22k
  const player = attackers.some((id) => hasBanding(game, id)) ? game.state.turn.player : controllerOf(game, source);
  return { kind: 'assign', player, source, need: 'choice', suggested, total, recipients };
}

/** Counts damage already marked, but no prevention (702.19b). With deathtouch any damage will do (702.2c). */
export function lethalDamage(game: Game, source: ObjectId, blocker: ObjectId): number {
  const left = Math.max(0, (characteristicsOf(game, blocker).toughness ?? 0) - objectAt(game, blocker).damage);
  return hasKeyword(game, source, 'deathtouch') ? Math.min(1, left) : left;
}

/** Lethal damage to each in order while it lasts, and the rest to the last. */
export function lethalToEach(total: number, recipients: readonly Recipient[]): number[] {
  let left = total;
  return recipients.map(({ lethal }, index) => {
    const share = index === recipients.length - 1 ? left : Math.min(left, lethal ?? 0);
    left -= share;
    return share;
  });
}

export function assignmentRefusal(
  { source, total, recipients }: Question<'assign'>,
  shares: readonly number[],
): Refusal | null {
  const culprits = source === null ? [] : [source];
  const isWhole = shares.length === recipients.length && shares.every((share) => Number.isInteger(share) && share >= 0);
  if (!isWhole) return refusal('wrongNumber', '510.1c', ...culprits);
  if (shares.reduce((sum, share) => sum + share, 0) !== total) return refusal('wrongTotal', '510.1a', ...culprits);
  const tramplesOver = recipients.some(({ lethal }, index) => lethal === null && shares[index] !== 0);
  const spared = tramplesOver && recipients.find(({ lethal }, index) => (shares[index] ?? 0) < (lethal ?? 0));
  return spared ? refusal('lethalFirst', '702.19b', ...culprits, spared.id) : null;
}
