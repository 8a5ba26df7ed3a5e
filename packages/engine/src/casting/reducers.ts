import type { Cost, ObjectCost } from '../cards/costs.ts';
import type { ManaSymbols } from '../cards/terms.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { manaValue, parseMana } from '../mana/symbols.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Scope } from '../state/state.ts';
import { candidatesFor, weightOf } from './components.ts';

/** The name under which step 2 puts the creature that is to pay for emerge or harmonize. */
export const REDUCER = 'reducer';

export const isReducer = (cost: Cost): cost is ObjectCost => cost.kind === 'objects' && cost.reduces !== undefined;

/** The mana that one object takes off. */
export function reliefBy(game: Game, { reduces }: ObjectCost, id: ObjectId): ManaSymbols {
  const by = reduces?.by ?? 0;
  if (by === 'manaCost') return (characteristicsOf(game, id).manaCost ?? '').replaceAll('{X}', '');
  return `{${typeof by === 'number' ? by : Math.max(0, weightOf(game, id, by))}}`;
}

/** What the player has chosen. Until then, what would take off the most. */
export function reducerOf(game: Game, cost: ObjectCost, scope: Scope): readonly ObjectId[] {
  const weight = (id: ObjectId) => manaValue(parseMana(reliefBy(game, cost, id)));
  return (
    scope.bound[REDUCER] ??
    candidatesFor(game, cost, scope)
      .sort((a, b) => weight(b) - weight(a))
      .slice(0, cost.orMore ? undefined : 1)
  );
}

/** The cost, narrowed to what was chosen for it. */
export function asChosen(cost: ObjectCost, { bound }: Scope): ObjectCost[] {
  const chosen = bound[REDUCER];
  if (!chosen) return cost.reduces?.optional ? [] : [cost];
  const filter = { zone: cost.filter.zone, is: { kind: 'bound', name: REDUCER } } as const;
  return chosen.length > 0 ? [{ ...cost, filter, count: chosen.length, orMore: undefined }] : [];
}
