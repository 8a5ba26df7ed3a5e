import type { EventPattern, Filter, Ref } from '../cards/selectors.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { fork } from '../state/game.ts';
import type { EntityId } from '../state/ids.ts';
import type { Scope } from '../state/state.ts';
import { createObject } from '../state/zones.ts';
import { holds } from './amounts.ts';
import { matches } from './filters.ts';
import { includes, subjectOf } from './refs.ts';
import { sees } from './sight.ts';

type Parts = Omit<EventPattern, 'type'>;

/** Whether this is an event that the pattern describes. */
export const fits = (game: Game, pattern: EventPattern, scope: Scope, event: GameEvent): boolean =>
  pattern.type === event.type &&
  sees(game, scope.you, event.player) &&
  hasParts(game, pattern, scope, event) &&
  (pattern.nth === undefined || placeInTurn(game, pattern, scope, event) === pattern.nth);

function hasParts(game: Game, pattern: Parts, scope: Scope, event: GameEvent): boolean {
  // An ability that works where its card has just arrived knows the card by its new id.
  const isOwnArrival = pattern.subject === 'self' && event.result === scope.self;
  return (
    (!pattern.from || pattern.from === event.from) &&
    (!pattern.to || pattern.to === event.to) &&
    // A card that moves within a library neither leaves it nor is put into it.
    (event.from !== 'library' || event.to !== 'library' || !(pattern.from || pattern.to)) &&
    (!pattern.detail || pattern.detail === event.detail) &&
    (!pattern.through || pattern.through.includes(event.through)) &&
    (isOwnArrival || names(game, pattern.subject, scope, seenBy(pattern, event))) &&
    names(game, pattern.player, scope, event.player) &&
    names(game, pattern.source, scope, event.source) &&
    names(game, pattern.by, scope, event.by) &&
    (!pattern.token || createsSuch(game, pattern.token, scope, event)) &&
    (!pattern.firstInStep || isFirstInStep(game, event)) &&
    (!pattern.inStep || eventsOfStep(game).includes(event)) &&
    !(pattern.except && hasParts(game, pattern.except, scope, event)) &&
    (!pattern.if || holds(game, pattern.if, { ...scope, event }))
  );
}

/** A card that is put somewhere "from anywhere" is looked at as it is there (603.6c). */
const seenBy = ({ subject, from, to }: Parts, event: GameEvent): EntityId =>
  to && !from && typeof subject === 'object' && subject.kind === 'all'
    ? (event.result ?? event.subject)
    : subjectOf(event);

const names = (game: Game, ref: Ref | undefined, scope: Scope, id: EntityId | null): boolean =>
  !ref || (id !== null && includes(game, ref, scope, id));

/** An event that has not happened yet comes after all that have. */
function placeInTurn(game: Game, pattern: EventPattern, scope: Scope, event: GameEvent): number {
  const part = pattern.player ? 'player' : pattern.type === 'damage' && pattern.source ? 'source' : 'subject';
  let place = 1;
  for (const earlier of game.state.history) {
    if (earlier === event) break;
    if (earlier.type === event.type && earlier[part] === event[part] && hasParts(game, pattern, scope, earlier))
      place++;
  }
  return place;
}

const eventsOfStep = ({ state: { history } }: Game): readonly GameEvent[] =>
  history.slice(
    Math.max(
      0,
      history.findLastIndex(({ type }) => type === 'step'),
    ),
  );

function isFirstInStep(game: Game, event: GameEvent): boolean {
  return (
    (eventsOfStep(game).find(({ type, player }) => type === event.type && player === event.player) ?? event) === event
  );
}

/** By what the effect says of them, before any continuous effect. */
function createsSuch(game: Game, filter: Filter, scope: Scope, { arrival, player }: GameEvent): boolean {
  if (!arrival?.copied) return false;
  const trial = fork(game);
  return matches(trial, filter, scope, createObject(trial, { kind: 'token', owner: player, is: arrival.copied }));
}
