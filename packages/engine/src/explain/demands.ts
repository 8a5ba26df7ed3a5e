import type { Filter, Ref } from '../cards/selectors.ts';
import { matches } from '../select/filters.ts';
import { includes } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer } from '../state/ids.ts';
import type { Scope } from '../state/state.ts';

/** One thing that a text asks of a player or an object: to be what a word names, or to fit a filter of one key. */
export type Demand = Extract<Ref, string> | Filter;

/** For each alternative that `ref` allows, the first thing that `id` lacks. Empty if it fits, or there is no telling. */
export function unmetDemands(game: Game, ref: Ref, scope: Scope, id: EntityId): Demand[] {
  if (includes(game, ref, scope, id)) return [];
  if (typeof ref === 'string') return [ref];
  switch (ref.kind) {
    case 'all':
      return unmetKeys(game, ref.filter, scope, id);
    case 'among':
      return includes(game, ref.of, scope, id)
        ? unmetKeys(game, ref.filter, scope, id)
        : unmetDemands(game, ref.of, scope, id);
    case 'union':
      return ref.of.flatMap((each) => unmetDemands(game, each, scope, id));
    case 'except':
      return includes(game, ref.of, scope, id) ? [{ not: { is: ref.but } }] : unmetDemands(game, ref.of, scope, id);
    default:
      return [];
  }
}

function unmetKeys(game: Game, filter: Filter, scope: Scope, id: EntityId): Filter[] {
  const parts = Object.entries(filter).map(([key, wanted]): Filter => ({ [key]: wanted }));
  const unmet = parts.find((part) => isPlayer(id) || !matches(game, part, scope, id));
  if (unmet?.anyOf) return unmet.anyOf.flatMap((each) => unmetKeys(game, each, scope, id));
  if (unmet?.allOf)
    return unmet.allOf.map((each) => unmetKeys(game, each, scope, id)).find(({ length }) => length) ?? [];
  return unmet ? [unmet] : [];
}
