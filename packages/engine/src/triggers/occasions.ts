import type { TriggeredAbility } from '../cards/abilities.ts';
import { withMoves } from '../effects/execution.ts';
import type { Active } from '../layers/board.ts';
import { sum } from '../select/amounts.ts';
import { subjectOf } from '../select/refs.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { objectAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';

/** One scope for each time that the ability triggers on the events it has `seen`, among `all` of that moment (603.2c). */
export function occasions(
  game: Game,
  { effect: { batched, perUnit }, scope }: Active<TriggeredAbility>,
  seen: readonly GameEvent[],
  all: readonly GameEvent[],
): Scope[] {
  const batches = Map.groupBy(seen, (event) => (!batched ? event : batched === true ? null : event[batched]));
  const groups = perUnit ? seen.flatMap(unitsOf) : [...batches.values()];
  return groups.map((events) => {
    const occasion = withMoves(batched ? ofBatch(scope, events) : { ...scope, event: events[0] ?? null }, events);
    return withMoves(asItWas(occasion), fallsOf(game, occasion, all));
  });
}

/** An ability that triggers on the loss of its own source belongs to the player who lost it (603.10d). */
const asItWas = (scope: Scope): Scope =>
  scope.event?.detail === 'changeControl' && scope.event.subject === scope.self
    ? { ...scope, you: scope.event.player }
    : scope;

const unitsOf = (event: GameEvent): GameEvent[][] =>
  Array.from({ length: event.amount }, () => [{ ...event, amount: 1 }]);

/** An event without an amount counts as one: "that many". */
function ofBatch(scope: Scope, events: readonly GameEvent[]): Scope {
  const event = { ...(events[0] as GameEvent), amount: sum(events, ({ amount }) => amount || 1) };
  const subjects = [...new Set(events.map(subjectOf))];
  const sources = [...new Set(events.flatMap(({ source }) => source ?? []))];
  return { ...scope, event, bound: { ...scope.bound, subjects, sources } };
}

/** 400.7f: an Aura's ability that has seen its host leave can find the Aura in the graveyard. */
function fallsOf(game: Game, { self, event }: Scope, events: readonly GameEvent[]): GameEvent[] {
  if (event?.from !== 'battlefield' || objectAt(game, self).attachedTo !== event.subject) return [];
  return events.filter(({ type, subject, to }) => type === 'move' && subject === self && to === 'graveyard');
}

export function followFallenAuras(game: Game, events: readonly GameEvent[]): void {
  if (!events.some(({ detail }) => detail === 'stateBased')) return;
  game.state.triggers = game.state.triggers.map((trigger) => ({
    ...trigger,
    scope: withMoves(trigger.scope, fallsOf(game, trigger.scope, events)),
  }));
}
