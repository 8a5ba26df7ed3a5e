import type { Script } from '../../cards/abilities.ts';
import type { Face } from '../../cards/card.ts';
import type { Ref } from '../../cards/selectors.ts';
import { type EntityId, isPlayer, type ObjectId, type PlayerId } from '../../state/ids.ts';
import type { SeenObject, View } from '../view.ts';
import { type Impact, impactsOf, impactsOnHost } from './impacts.ts';
import { has, healthOf, isCreature, sum, worthOf } from './worth.ts';

/** What the bot gains if the script is followed with the best targets in sight. `face` is its source's. */
export function valueOfScript(view: View, source: ObjectId, face: Face, script: Script): number {
  const untargeted = impactsOf(script.effects)
    .filter(({ on }) => targetIndexOf(on) === null && !dependsOnEarlier(on))
    .flatMap((impact) => view.select(impact.on, source).map((id) => valueOfImpact(view, impact, id)));
  const targeted = (script.targets ?? []).map(({ among, min }, index) => {
    const values = view.select(among, source).map((id) => valueOfTarget(view, face, script, index, id));
    return Math.max(min === 0 ? 0 : Number.NEGATIVE_INFINITY, ...values);
  });
  return sum(untargeted) + sum(targeted);
}

export function valueOfTarget(view: View, face: Face, script: Script, index: number, id: EntityId): number {
  const isAura = script.effects.length === 0;
  const impacts = isAura
    ? impactsOnHost(face)
    : impactsOf(script.effects).filter(({ on }) => targetIndexOf(on) === index);
  // What the bot can't read is mostly a favour: a creature that is to deal damage, or an Aura with a trigger.
  if (impacts.length === 0) return valueOfImpact(view, { on: 'host', does: 'help', amount: 1 }, id);
  return sum(impacts.map((impact) => valueOfImpact(view, impact, id)));
}

const targetIndexOf = (ref: Ref): number | null =>
  typeof ref === 'object' && ref.kind === 'target' ? ref.index : null;

/** It has no meaning until the spell resolves. */
const dependsOnEarlier = (ref: Ref): boolean => /"(target|bound)"|"event[A-Z]/.test(JSON.stringify(ref));

function valueOfImpact(view: View, impact: Impact, id: EntityId): number {
  if (isPlayer(id)) return (id === view.player ? 1 : -1) * effectOnPlayer(view, impact, id);
  const object = view.object(id);
  if (!object) return 0;
  return (object.controller === view.player ? 1 : -1) * effectOnObject(view, impact, object);
}

function effectOnPlayer(view: View, impact: Impact, player: PlayerId): number {
  if (impact.does === 'remove') return 0;
  if (impact.does === 'trick') return view.table.step === 'blockers' ? impact.amount : 0;
  if (impact.does === 'help') return impact.amount;
  const life = view.table.seats[player]?.life ?? 0;
  // Life is cheap while there is plenty, so burn goes to creatures first.
  return impact.amount >= life ? -100 : (-6 * impact.amount) / life;
}

function effectOnObject(view: View, impact: Impact, object: SeenObject): number {
  const worth = worthOf(object);
  switch (impact.does) {
    case 'remove':
      // To move a card out of a graveyard is to get it back.
      return object.zone === 'graveyard' ? worth : -impact.share * worth;
    case 'hurt':
      if (!isCreature(object)) return -impact.amount;
      return impact.amount >= healthOf(object) && !has(object, 'indestructible') ? -worth : -0.1;
    case 'help':
      return impact.amount * (1 + worth / 20);
    case 'trick':
      return impact.amount * (isFighting(view, object.id) ? 1 : 0.01);
  }
}

function isFighting({ table: { step, combat } }: View, id: ObjectId): boolean {
  return (
    step === 'blockers' &&
    combat !== null &&
    combat.blocks.some(({ blocker, attacker }) => id === blocker || id === attacker)
  );
}
