import type { Script } from '../cards/abilities.ts';
import { noteDeparture } from '../events/last-known.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { copySpell } from '../state/copies.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { exists, objectAt, remember, setObject } from '../state/objects.ts';
import { printedFace } from '../state/printed.ts';
import type { Scope, Spell } from '../state/state.ts';
import { createObject, relocate } from '../state/zones.ts';
import { spellOf } from './proposal.ts';

const NONE: readonly never[] = [];

export const newSpell = (ability: Spell['ability'], scope: Scope): Spell => ({
  ability,
  scope,
  modes: NONE,
  spliced: NONE,
  parts: NONE,
  payments: NONE,
});

export function setSpell(game: Game, id: ObjectId, patch: Partial<Spell>): void {
  setObject(game, id, { spell: Object.assign(copySpell(spellOf(game, id)), patch) });
}

/** The text that the spell has after step 2, with no targets yet. */
export function setScripts(
  game: Game,
  id: ObjectId,
  choices: Pick<Spell, 'modes' | 'spliced'>,
  scripts: readonly Script[],
): void {
  if (scripts.length === 0) return;
  setSpell(game, id, { ...choices, parts: scripts.map((script) => ({ script, targets: NONE, shares: NONE })) });
}

/** 602.2a, 603.3. */
export function putAbilityOnStack(game: Game, ability: Spell['ability'], scope: Scope): ObjectId {
  const is = { ...characteristicsOf(game, scope.self), abilities: NONE };
  const id = relocate(game, createObject(game, { kind: 'ability', owner: scope.you, is }), 'stack');
  setObject(game, id, { spell: newSpell(ability, { ...scope, onStack: id }) });
  return id;
}

/** 707.10: with all the choices made for the original. */
export function copyOnStack(game: Game, original: ObjectId, controller: PlayerId): ObjectId {
  const object = objectAt(game, original);
  const spell = spellOf(game, original);
  const kind = spell.ability ? 'ability' : 'copy';
  const id = relocate(game, createObject(game, { kind, owner: controller, is: printedFace(game, object) }), 'stack');
  const scope = { ...spell.scope, you: controller, ...(spell.ability ? { onStack: id } : { self: id }) };
  setObject(game, id, {
    spell: { ...spell, scope, payments: NONE },
    memory: { paid: object.memory.paid, x: object.memory.x, onEntering: object.memory.onEntering },
  });
  return id;
}

/** An ability ceases to exist when it is done (608.2n), which is no event. */
export function removeAbility(game: Game, id: ObjectId): void {
  if (!exists(game, id)) return;
  noteDeparture(game, [id]);
  relocate(game, id, 'none');
}

export function setX(game: Game, id: ObjectId, x: number): void {
  setSpell(game, id, { scope: { ...spellOf(game, id).scope, x } });
  remember(game, id, { x });
}
