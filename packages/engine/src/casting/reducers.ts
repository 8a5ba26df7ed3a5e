import type { Cost, ObjectCost } from '../cards/costs.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Scope } from '../state/state.ts';
import { candidatesFor, weightOf } from './components.ts';

/** The name under which step 2 puts the creature that is to pay for emerge or harmonize. */
export const REDUCER = 'reducer';

export const isReducer = (cost: Cost): cost is ObjectCost => cost.kind === 'objects' && cost.reduces !== undefined;

/** What the player has chosen. Until then, what would take off the most. */
export function reducerOf(game: Game, cost: ObjectCost, scope: Scope): readonly ObjectId[] {
  const weight = (id: ObjectId) => weightOf(game, id, cost.reduces?.by ?? 'manaValue');
  return (
    scope.bound[REDUCER] ??
    candidatesFor(game, cost, scope)
      .sort((a, b) => weight(b) - weight(a))
      .slice(0, 1)
  );
}

/** The cost, narrowed to what was chosen for it. */
export function asChosen(cost: ObjectCost, { bound }: Scope): ObjectCost[] {
  const chosen = bound[REDUCER];
  if (!chosen) return cost.reduces?.optional ? [] : [cost];
  return chosen.map(() => ({ ...cost, filter: { is: { kind: 'bound', name: REDUCER } } }));
}
