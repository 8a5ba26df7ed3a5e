import type { Cause } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { Choices, Scope } from '../state/state.ts';

const NO_TARGETS: Scope['targets'] = [];
const NOTHING = {};

export function scopeOf(you: PlayerId, self: ObjectId, x = 0): Scope {
  return { you, self, x, targets: NO_TARGETS, shares: NOTHING, event: null, bound: NOTHING, moved: NOTHING };
}

/** For a test or an amount that is about one player or object after another. */
export const withIt = (scope: Scope, id: EntityId): Scope => ({ ...scope, bound: { ...scope.bound, it: [id] } });

/** What this very ability has chosen, or else what its source remembers. */
export function choicesOf(game: Game, { self, chosen }: Scope): Choices {
  const { memory } = objectAt(game, self);
  return chosen ? { ...memory, ...chosen } : memory;
}

export const causeOf = (scope: Scope): Cause => ({ source: scope.self, by: scope.you });

/** The object that `id` has become, as far as this ability can follow it. */
export function follow(scope: Scope, id: ObjectId): ObjectId {
  const next = scope.moved[id];
  return next === undefined ? id : follow(scope, next);
}

/** For what an instruction says of each of its players or recipients. */
export const withEach = (scope: Scope, id: EntityId): Scope => ({ ...scope, bound: { ...scope.bound, each: [id] } });
