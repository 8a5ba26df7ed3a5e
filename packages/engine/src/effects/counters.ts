import type { ObjectEffect, PlayerEffect } from '../cards/effects.ts';
import { eventOn } from '../events/actions.ts';
import { perform } from '../events/perform.ts';
import { radiation } from '../keywords/radiation.ts';
import { countersOn, kindsOfCountersOn } from '../select/amounts.ts';
import { select } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { chooseAmong } from './choices.ts';
import type { Execution } from './execution.ts';

type Of<Kind> = (ObjectEffect | PlayerEffect) & { readonly kind: Kind };

/** An ability that has followed a creature to the graveyard puts no counters on the card. */
const takesCounters = (game: Game, id: EntityId): boolean => isPlayer(id) || objectAt(game, id).zone !== 'graveyard';

export function addCounters(execution: Execution, { to, counter, count }: Of<'addCounters'>): void {
  const { game, cause } = execution;
  const bearers = execution.entities(to).filter((id) => takesCounters(game, id));
  if (counter === 'rad') execution.next([radiation(to)]);
  perform(
    game,
    bearers.map((id) => eventOn(game, 'addCounters', id, cause, execution.share(count, id), counter)),
  );
}

export function removeCounters(execution: Execution, { from, counter, count, as }: Of<'removeCounters'>): void {
  const { game, cause } = execution;
  const events = execution
    .entities(from)
    .flatMap((id) =>
      (counter ? [counter] : kindsOfCountersOn(game, id)).map((kind) =>
        eventOn(game, 'removeCounters', id, cause, execution.amount(count), kind),
      ),
    );
  execution.track(perform(game, events), as, 'removeCounters');
}

export function copyCounters(execution: Execution, { of, to }: Of<'copyCounters'>): void {
  const { game, scope, cause } = execution;
  const bearers = execution.entities(to).filter((id) => takesCounters(game, id));
  const events = select(game, of, scope).flatMap((model) =>
    kindsOfCountersOn(game, model).flatMap((kind) =>
      bearers.map((id) => eventOn(game, 'addCounters', id, cause, countersOn(game, model, kind), kind)),
    ),
  );
  perform(game, events);
}

/** 701.34a. */
export function proliferate(execution: Execution, { player: who }: Of<'proliferate'>): void {
  const { game, scope, cause } = execution;
  for (const player of execution.players(who)) {
    const candidates = execution
      .entities({ kind: 'union', of: ['players', { kind: 'all', filter: {} }] })
      .filter((id) => kindsOfCountersOn(game, id).length > 0);
    const chosen = chooseAmong(game, {
      player,
      source: scope.self,
      purpose: 'choose',
      candidates,
      min: 0,
      max: candidates.length,
    });
    const more = chosen.flatMap((id) =>
      kindsOfCountersOn(game, id).map((kind) => eventOn(game, 'addCounters', id, cause, 1, kind)),
    );
    perform(game, more);
    perform(game, [eventOn(game, 'keyword', player, cause, 0, 'proliferate')]);
  }
}
