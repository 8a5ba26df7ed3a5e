import type { TargetSpec } from '../cards/selectors.ts';
import { legalTargets, targetRefusal } from '../casting/target-legality.ts';
import type { Refusal } from '../run/refusals.ts';
import { select } from '../select/refs.ts';
import { sees } from '../select/sight.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { type Demand, unmetDemands } from './demands.ts';

/** A refusal, and what the text asks for instead. */
export interface Obstacle {
  readonly refusal: Refusal;
  readonly demands: readonly Demand[];
}

const specsOf = (game: Game, spell: ObjectId): TargetSpec[] =>
  objectAt(game, spell).spell?.parts.flatMap(({ script }) => script.targets ?? []) ?? [];

/** Why `id` can't be the target in this slot of a spell or ability on the stack. */
export function targetObstacle(game: Game, spell: ObjectId, slot: number, id: EntityId): Obstacle | null {
  const spec = specsOf(game, spell)[slot];
  const scope = objectAt(game, spell).spell?.scope;
  const refusal = spec && scope && targetRefusal(game, spec, scope, id);
  if (!refusal) return null;
  return { refusal, demands: refusal.code === 'wrongKindOfTarget' ? unmetDemands(game, spec.among, scope, id) : [] };
}

/** What would be a target of the right kind, were it not for hexproof or the like. */
export function shieldedTargets(game: Game, spell: ObjectId): Refusal[] {
  const { present, battlefield } = game.state;
  const scope = objectAt(game, spell).spell?.scope;
  if (!scope) return [];
  const refusals = specsOf(game, spell).flatMap((spec) => {
    const named = new Set(select(game, spec.among, scope));
    const legal = new Set(legalTargets(game, spec, scope));
    // Asking about one target selects them all, so only the few in doubt are asked about.
    return [...present, ...battlefield]
      .filter((id) => (named.has(id) ? !legal.has(id) : !sees(game, scope.you, id)))
      .flatMap((id) => targetRefusal(game, spec, scope, id) ?? []);
  });
  const shields = refusals.filter(({ code }) => code !== 'wrongKindOfTarget');
  return [...new Map(shields.map((each) => [each.objects[0], each])).values()];
}
