import { mostResponsible, type Share } from '../clockwise/credit.ts';
import { canAttach } from '../effects/attachment.ts';
import { NO_CAUSE } from '../events/event.ts';
import { characteristicsOf, hasKeyword } from '../layers/characteristics.ts';
import type { Cause, GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, remember } from '../state/objects.ts';
import type { Memory } from '../state/state.ts';
import { isSameChanges, toughnessChanges, toughnessTaken } from './toughness.ts';

const isScored = (game: Game): boolean => game.state.format.variant === 'mutual-destruction';

/** Whose doing it is that a state-based action now removes this permanent (V3.1). */
export function blameFor(game: Game, id: ObjectId): PlayerId | null {
  if (!isScored(game) || !isPastSaving(game, id)) return null;
  const { blame } = objectAt(game, id).memory;
  // What no event did, such as a static effect that begins with a first full turn (E9), is not on record.
  return blame === undefined ? culprit(game, id, [], NO_CAUSE) : blame;
}

/** State-based actions come later than their causes, so this notes who has just taken a permanent past its limit. */
export function recordBlame(game: Game, events: readonly GameEvent[], cause: Cause): void {
  if (!isScored(game)) return;
  // Each write has the layers worked out anew, so all reading comes first.
  const updates = game.state.battlefield.map((id) => [id, updateFor(game, id, events, cause)] as const);
  for (const [id, update] of updates) if (update) remember(game, id, update);
}

function updateFor(game: Game, id: ObjectId, events: readonly GameEvent[], cause: Cause): Memory | null {
  const { memory } = objectAt(game, id);
  const changes = toughnessChanges(game, id);
  let blame: Memory['blame'];
  if (isPastSaving(game, id)) blame = memory.blame === undefined ? culprit(game, id, events, cause) : memory.blame;
  if (blame === memory.blame && isSameChanges(changes, memory.toughnessChanges ?? [])) return null;
  return { blame, toughnessChanges: changes };
}

/** 704.5f to 704.5i, 704.5m and 704.5v. */
function isPastSaving(game: Game, id: ObjectId): boolean {
  const { types, subtypes, toughness } = characteristicsOf(game, id);
  const { damage, counters, attachedTo, memory } = objectAt(game, id);
  if (toughness !== null && types.includes('creature')) {
    const isLethal = damage >= toughness || memory.deathtouched === true;
    if (toughness <= 0 || (isLethal && !hasKeyword(game, id, 'indestructible'))) return true;
  }
  if (types.includes('planeswalker') && !counters.loyalty) return true;
  if (types.includes('battle') && !counters.defense) return true;
  return subtypes.includes('Aura') && attachedTo !== null && !canAttach(game, id, attachedTo);
}

function culprit(game: Game, id: ObjectId, events: readonly GameEvent[], cause: Cause): PlayerId | null {
  const { attachedTo } = objectAt(game, id);
  const hostLeaving = events.find(({ type, subject }) => type === 'move' && subject === attachedTo);
  if (hostLeaving) return hostLeaving.by;
  const doer =
    cause.by ??
    mostResponsible(
      game.state,
      events.filter(isRemoval).map(({ by }) => ({ player: by, amount: 1 })),
    );
  const shares = [...harmDone(game, id, events), ...toughnessTaken(game, id, events, doer)];
  // Where a boost has simply run out, it is those who take toughness that remove the creature.
  const shrinking = toughnessChanges(game, id).map(({ by, amount }) => ({ player: by, amount: Math.max(-amount, 0) }));
  return mostResponsible(game.state, shares) ?? doer ?? mostResponsible(game.state, shrinking);
}

const isRemoval = ({ type, from }: GameEvent): boolean => type === 'move' && from === 'battlefield';

/** Damage and counters. Where the damage is lethal only by deathtouch, the other sources crossed no limit. */
function harmDone(game: Game, id: ObjectId, events: readonly GameEvent[]): Share[] {
  const suffered = events.filter(({ subject }) => subject === id);
  const damage = suffered.filter(({ type }) => type === 'damage');
  const deadly = damage.filter(({ source }) => source !== null && hasKeyword(game, source, 'deathtouch'));
  const isEnough = objectAt(game, id).damage >= (characteristicsOf(game, id).toughness ?? 0);
  const counters = suffered.filter(
    ({ type, detail }) => type === (detail?.includes('/-') ? 'addCounters' : 'removeCounters'),
  );
  const harm = damage.length === 0 ? counters : deadly.length > 0 && !isEnough ? deadly : damage;
  return harm.map(({ by, amount }) => ({ player: by, amount }));
}
