import type { EventPattern, Ref } from '../cards/selectors.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { EntityId } from '../state/ids.ts';
import type { Scope } from '../state/state.ts';
import { includes, subjectOf } from './refs.ts';
import { sees } from './sight.ts';

/** Whether this is an event that the pattern describes. */
export function fits(game: Game, pattern: EventPattern, scope: Scope, event: GameEvent): boolean {
  if (pattern.type !== event.type || !sees(game, scope.you, event.player)) return false;
  const names = (ref: Ref | undefined, id: EntityId | null) => !ref || (id !== null && includes(game, ref, scope, id));
  // An ability that works where its card has just arrived knows the card by its new id.
  const isOwnArrival = pattern.subject === 'self' && event.result === scope.self;
  return (
    (!pattern.from || pattern.from === event.from) &&
    (!pattern.to || pattern.to === event.to) &&
    (!pattern.detail || pattern.detail === event.detail) &&
    (isOwnArrival || names(pattern.subject, subjectOf(event))) &&
    names(pattern.player, event.player) &&
    names(pattern.source, event.source) &&
    names(pattern.by, event.by)
  );
}
