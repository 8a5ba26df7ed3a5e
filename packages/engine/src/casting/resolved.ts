import { executeNow } from '../effects/execute.ts';
import { announceUnlocked, doorsOf } from '../effects/faces.ts';
import { move } from '../events/actions.ts';
import { afterAdventure, afterOmen } from '../keywords/adventures.ts';
import { characteristicsOf, controllerOf } from '../layers/characteristics.ts';
import { causeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId } from '../state/ids.ts';
import { exists, objectAt, remember } from '../state/objects.ts';
import type { OngoingEffect, Scope } from '../state/state.ts';
import { spellOf } from './proposal.ts';

/** A permanent spell enters as it was cast: with that face up, face down, or prototyped (608.3a). */
export function becomePermanent(game: Game, id: ObjectId, attachedTo: EntityId | undefined): void {
  const { face, copied, memory } = objectAt(game, id);
  const { scope, payments } = spellOf(game, id);
  const { abilities, subtypes } = characteristicsOf(game, id);
  if (abilities.length > 0)
    remember(game, id, {
      spent: payments.flatMap(({ mana }) => mana),
      ...(Object.keys(scope.bound).length > 0 && { bound: scope.bound }),
    });
  const controller = controllerOf(game, id);
  const arrival = { attachedTo, face: face ?? undefined, copied: copied ?? undefined, faceDown: memory.faceDownBy };
  const events = move(game, [id], 'battlefield', causeOf(scope), { detail: 'resolve', controller, arrival });
  const isRoom = face !== null && subtypes.includes('Room');
  const isChanged = game.state.effects.some((each) => each.scope.bound.it?.includes(id));
  if (!isRoom && !isChanged && !memory.paid) return;

  const self = events.find(({ subject, to }) => subject === id && to === 'battlefield')?.result ?? null;
  if (self === null) return;
  if (isChanged) game.state.effects = game.state.effects.map((each) => handedOn(each, id, self));
  if (isRoom && doorsOf(game, self).length > 0) announceUnlocked(game, self, face, causeOf(scope));
  executeNow(game, memory.onEntering ?? [], { ...scope, you: controller, self });
}

/** What has changed the spell goes on changing the permanent (400.7a). */
function handedOn(ongoing: OngoingEffect, spell: ObjectId, permanent: ObjectId): OngoingEffect {
  const { effect, scope } = ongoing;
  if (effect.kind !== 'modify' || !scope.bound.it?.includes(spell)) return ongoing;
  const it = scope.bound.it.map((id) => (id === spell ? permanent : id));
  return { ...ongoing, scope: { ...scope, bound: { ...scope.bound, it } } };
}

/** An instant or sorcery that has resolved goes to the graveyard (608.2n), unless it is an Adventure or an Omen. */
export function putAwayResolved(game: Game, id: ObjectId, scope: Scope): void {
  if (!exists(game, id)) return;
  const { subtypes } = characteristicsOf(game, id);
  if (subtypes.includes('Adventure')) executeNow(game, afterAdventure, scope);
  else if (subtypes.includes('Omen')) executeNow(game, afterOmen, scope);
  else move(game, [id], 'graveyard', causeOf(scope), { detail: 'resolve' });
}
