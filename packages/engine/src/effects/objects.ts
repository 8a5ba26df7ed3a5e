import type { CreateEffect, MoveEffect, ObjectEffect } from '../cards/effects.ts';
import type { Amount } from '../cards/selectors.ts';
import { removeFromCombat } from '../combat/index.ts';
import { eventOn, moveEvent, performOn, tap } from '../events/actions.ts';
import { isPermanent } from '../events/consequences.ts';
import { dealDamage } from '../events/damage.ts';
import { event } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { copyOf } from '../layers/changes.ts';
import { characteristicsOf, copiableValuesOf, hasType } from '../layers/characteristics.ts';
import { shuffled } from '../run/random.ts';
import { select } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId } from '../state/ids.ts';
import { objectAt, remember, setObject } from '../state/objects.ts';
import { cardNamed, withLandAbilities } from '../state/printed.ts';
import { canAttach } from './attachment.ts';
import type { Execution, Handlers } from './execution.ts';
import { toGraveyard } from './players.ts';

export const OBJECTS: Handlers<ObjectEffect> = {
  tap: happenTo,
  untap: happenTo,
  reveal: happenTo,
  move,
  create,

  damage(execution, { source: from = 'self', to, amount, as }) {
    const recipients = execution.entities(to);
    const damage = select(execution.game, from, execution.scope).flatMap((source) =>
      recipients.map((id) => ({ source, to: id, amount: shareOf(execution, amount, id) })),
    );
    execution.track(dealDamage(execution.game, damage, false), as, 'damage');
  },

  fight(execution, { creature, other }) {
    const { game } = execution;
    const [[a], [b]] = [execution.objects(creature), execution.objects(other)];
    // 701.14b
    if (
      a === undefined ||
      b === undefined ||
      ![a, b].every((id) => isPermanent(game, id) && hasType(game, id, 'creature'))
    )
      return;
    const blow = (source: number, to: number) => ({ source, to, amount: characteristicsOf(game, source).power ?? 0 });
    dealDamage(game, [blow(a, b), blow(b, a)], false);
  },

  destroy(execution, { what, noRegeneration, as }) {
    const { game, cause } = execution;
    const events = execution
      .objects(what)
      .map((id) => eventOn(game, 'destroy', id, cause, 0, noRegeneration ? 'noRegeneration' : null));
    execution.track(perform(game, events), as, 'destroy');
  },

  sacrifice(execution, { what, as }) {
    toGraveyard(
      execution,
      execution.objects(what).filter((id) => isPermanent(execution.game, id)),
      'sacrifice',
      as,
    );
  },

  transform(execution, { what }) {
    const { game } = execution;
    performOn(
      game,
      'transform',
      execution.objects(what).filter((id) => canTransform(game, id) && !objectAt(game, id).faceDown),
      execution.cause,
    );
  },

  heal(execution, { what }) {
    const { game } = execution;
    for (const id of execution.objects(what)) {
      setObject(game, id, { damage: 0 });
      remember(game, id, { deathtouched: false });
      tap(game, [id], execution.cause);
      removeFromCombat(game, id);
    }
  },

  addCounters(execution, { to, counter, count }) {
    const { game, cause } = execution;
    perform(
      game,
      execution
        .entities(to)
        .map((id) => eventOn(game, 'addCounters', id, cause, shareOf(execution, count, id), counter)),
    );
  },

  removeCounters(execution, { from, counter, count }) {
    const { game, cause } = execution;
    perform(
      game,
      execution
        .entities(from)
        .map((id) => eventOn(game, 'removeCounters', id, cause, execution.amount(count), counter)),
    );
  },

  attach(execution, { what, to }) {
    const { game, scope } = execution;
    const [host] = execution.entities(to);
    if (host === undefined) return;
    // 701.3b
    const moving = execution
      .objects(what)
      .filter((id) => isPermanent(game, id) && objectAt(game, id).attachedTo !== host && canAttach(game, id, host));
    performOn(game, 'attach', moving, { source: host, by: scope.you });
  },
};

function canTransform(game: Game, id: ObjectId): boolean {
  const { card } = objectAt(game, id);
  return card !== null && cardNamed(game, card).layout === 'transform';
}

const shareOf = (execution: Execution, amount: Amount | 'divided', id: EntityId): number =>
  amount === 'divided' ? (execution.scope.shares[id] ?? 0) : execution.amount(amount);

function happenTo(execution: Execution, { kind, what, as }: ObjectEffect & { kind: 'tap' | 'untap' | 'reveal' }): void {
  execution.track(performOn(execution.game, kind, execution.objects(what), execution.cause), as, kind);
}

function move(execution: Execution, effect: MoveEffect): void {
  const { game, scope } = execution;
  if (effect.untilSourceLeaves && !isPermanent(game, scope.self)) return;
  const counters =
    effect.counters &&
    Object.fromEntries(Object.entries(effect.counters).map(([name, count]) => [name, execution.amount(count)]));
  const options = {
    controller: effect.under === 'owner' ? undefined : scope.you,
    arrival: {
      tapped: effect.tapped,
      bottom: effect.bottom,
      counters,
      faceDown: effect.faceDown,
      face: effect.transformed && 1,
    },
  };
  const named = execution.objects(effect.what).filter((id) => !effect.transformed || canTransform(game, id));
  const events = perform(
    game,
    (effect.random ? shuffled(game, named) : named).map((id) =>
      moveEvent(game, id, effect.to, execution.cause, options),
    ),
  );
  execution.track(events, effect.as);

  const key = effect.untilSourceLeaves ? 'holding' : effect.link ? 'linked' : null;
  const arrived = events.flatMap(({ to, result }) => (to === effect.to ? (result ?? []) : []));
  if (key) remember(game, scope.self, { [key]: [...(objectAt(game, scope.self).memory[key] ?? []), ...arrived] });
}

function create(execution: Execution, { token, count = 1, player: who, tapped, as }: CreateEffect): void {
  const { game, scope, cause } = execution;
  const faces =
    'copyOf' in token
      ? select(game, token.copyOf, scope).map((id) => copyOf(game, copiableValuesOf(game, id), token.except, scope))
      : [withLandAbilities(token)];
  const amount = execution.amount(count);
  const events = execution
    .players(who)
    .flatMap((player) =>
      faces.map((copied) => event('create', player, player, cause, { amount, arrival: { copied, tapped } })),
    );
  const made = perform(game, events);
  execution.bind(
    as,
    made.flatMap(({ detail, result }) => (detail === 'create' ? (result ?? []) : [])),
  );
}
