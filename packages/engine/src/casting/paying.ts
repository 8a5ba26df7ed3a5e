import { executeNext } from '../effects/execute.ts';
import { Execution, withMoves } from '../effects/execution.ts';
import { keepInMind } from '../effects/moving.ts';
import { eventOn, move, performOn } from '../events/actions.ts';
import { perform } from '../events/perform.ts';
import { amountOf } from '../select/amounts.ts';
import { select, topOfLibrary } from '../select/refs.ts';
import { causeOf } from '../select/scope.ts';
import type { GameEvent } from '../state/events.ts';
import type { Component } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { isPermanent } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';

/** Pays a component other than mana, which has been checked. The scope that it gives knows what paid (400.7j). */
export function payCost(game: Game, component: Component, scope: Scope, objects: readonly ObjectId[]): Scope {
  if (component.kind === 'deed') {
    const execution = new Execution(game, scope, component.effects);
    while (execution.todo.length > 0) executeNext(execution);
    return execution.scope;
  }
  if (component.kind !== 'objects') {
    const [first] = happenings(game, component, scope, objects);
    return component.kind === 'removeCounters'
      ? { ...scope, noted: { ...scope.noted, removed: first?.amount ?? 0 } }
      : scope;
  }
  const { action, signal, playerSignal, as = action } = component;
  const bound = { ...scope.bound };
  if (component.filter.is !== 'self') bound[as] = objects;
  // 702.49c
  if (action === 'return' && game.state.combat)
    bound.attacked = game.state.combat.attackers.flatMap(({ id, target }) =>
      objects.includes(id) ? (target ?? []) : [],
    );
  if (signal)
    perform(
      game,
      objects.map((id) => eventOn(game, 'keyword', id, causeOf(scope), scope.x, signal)),
    );
  const events = happenings(game, component, scope, objects);
  if (playerSignal) perform(game, [eventOn(game, 'keyword', scope.you, causeOf(scope), 0, playerSignal)]);
  return withMoves({ ...scope, bound }, events);
}

function happenings(
  game: Game,
  component: Component,
  scope: Scope,
  objects: readonly ObjectId[],
): readonly GameEvent[] {
  const { you, self } = scope;
  const cause = { source: self, by: you, through: 'cost' } as const;
  switch (component.kind) {
    case 'mana':
    case 'deed':
      return [];
    case 'life':
      return perform(game, [eventOn(game, 'loseLife', you, cause, amountOf(game, component.amount, scope), 'paid')]);
    case 'tapSelf':
    case 'untapSelf':
      return performOn(game, component.kind === 'tapSelf' ? 'tap' : 'untap', [self], cause);
    case 'loyalty': {
      const change = amountOf(game, component.amount, scope);
      return perform(game, [
        eventOn(game, change < 0 ? 'removeCounters' : 'addCounters', self, cause, Math.abs(change), 'loyalty'),
      ]);
    }
    case 'removeCounters': {
      const [holder = self] = select(game, component.from, scope);
      return perform(game, [
        eventOn(game, 'removeCounters', holder, cause, amountOf(game, component.count, scope), component.counter),
      ]);
    }
    case 'mill':
      return move(game, topOfLibrary(game, you, amountOf(game, component.count, scope)), 'graveyard', cause, {
        detail: 'mill',
      });
    case 'objects':
    case 'payWith': {
      const { action } = component;
      if (action === 'tap') return performOn(game, action, objects, cause);
      if (action === 'reveal')
        return performOn(
          game,
          action,
          objects.filter((id) => !isPermanent(game, id)),
          cause,
        );
      const zone = action === 'exile' ? 'exile' : action === 'return' ? 'hand' : 'graveyard';
      const events = move(game, objects, zone, cause, { detail: action });
      if (action === 'exile')
        keepInMind(
          game,
          self,
          'linked',
          events.flatMap(({ result }) => result ?? []),
        );
      return events;
    }
  }
}
