import type { ObjectEffect } from '../cards/effects.ts';
import { lethalDamage } from '../combat/assignment.ts';
import { removeFromCombat } from '../combat/index.ts';
import { eventOn, performOn, tap } from '../events/actions.ts';
import { type Damage, dealDamage } from '../events/damage.ts';
import { event } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { characteristicsOf, controllerOf, hasType } from '../layers/characteristics.ts';
import { countersOn, holds, sum } from '../select/amounts.ts';
import { select } from '../select/refs.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { type EntityId, isObject } from '../state/ids.ts';
import { isPermanent, objectAt, remember, setObject } from '../state/objects.ts';
import { canAttach } from './attachment.ts';
import { addCounters, copyCounters, removeCounters } from './counters.ts';
import type { Execution, Handlers } from './execution.ts';
import { canTransform, move } from './moving.ts';
import { toGraveyard } from './players.ts';
import { create } from './tokens.ts';

export const OBJECTS: Handlers<ObjectEffect> = {
  tap: happenTo,
  untap: happenTo,
  reveal: happenTo,
  move,
  create,
  addCounters,
  removeCounters,
  copyCounters,

  damage(execution, effect) {
    const { game, scope } = execution;
    const { source: from = 'self', also = [], as } = effect;
    const damage = select(game, from, scope).flatMap((source) => {
      const own = from === 'self' ? scope : { ...scope, bound: { ...scope.bound, dealer: [source] } };
      return [effect, ...also].flatMap(({ to, amount }) =>
        [...execution.players(to, own), ...execution.objects(to, own)].map((id) => ({
          source,
          to: id,
          amount: execution.share(amount, id, own),
        })),
      );
    });
    const lethal = new Map(
      as ? damage.filter(({ to }) => isObject(to)).map((each) => [each.to, enoughFor(game, each)]) : [],
    );
    const spills = effect.spillsIf && holds(game, effect.spillsIf, scope);
    const events = dealDamage(game, spills ? damage.flatMap((each) => spilled(game, each)) : damage, false);
    execution.track(events, as, 'damage');
    if (as) execution.note(`${as} excess`, excessIn(events, lethal));
  },

  fight(execution, { creature, other }) {
    const { game } = execution;
    const [a, second] = execution.objects(creature);
    const [b] = other ? execution.objects(other) : [second];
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

  sacrifice(execution, { what, by = 'players', as }) {
    const { game } = execution;
    const controllers = execution.players(by);
    const isOwn = (id: ObjectId) => isPermanent(game, id) && controllers.includes(controllerOf(game, id));
    toGraveyard(execution, execution.objects(what).filter(isOwn), 'sacrifice', as);
  },

  discardThose(execution, { what, as }) {
    const cards = execution.objects(what).filter((id) => objectAt(execution.game, id).zone === 'hand');
    toGraveyard(execution, cards, 'discard', as);
  },

  removeFromCombat(execution, { what }) {
    for (const id of execution.objects(what)) removeFromCombat(execution.game, id);
  },

  /** 509.1h. */
  becomeBlocked(execution, { what }) {
    const { game, cause } = execution;
    const { combat } = game.state;
    const named = execution.objects(what);
    const newly = combat?.attackers.filter(({ id, blocked }) => !blocked && named.includes(id)) ?? [];
    if (!combat || newly.length === 0) return;
    const attackers = combat.attackers.map((each) => (newly.includes(each) ? { ...each, blocked: true } : each));
    game.state.combat = { ...combat, attackers };
    perform(
      game,
      newly.map(({ id, defendingPlayer }) => event('blocked', id, defendingPlayer, cause)),
    );
  },

  transform(execution, { what, as }) {
    const { game, scope, cause } = execution;
    const turns = (id: ObjectId) =>
      canTransform(game, id) &&
      !objectAt(game, id).faceDown &&
      !(id === scope.self && hasTransformedMeanwhile(game, id));
    execution.track(performOn(game, 'transform', execution.objects(what).filter(turns), cause), as, 'transform');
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

function happenTo(execution: Execution, { kind, what, as }: ObjectEffect & { kind: 'tap' | 'untap' | 'reveal' }): void {
  execution.track(performOn(execution.game, kind, execution.objects(what), execution.cause), as, kind);
}

/** 701.27f: since the ability that is resolving was put on the stack. */
function hasTransformedMeanwhile(game: Game, id: ObjectId): boolean {
  const [frame] = game.state.frames;
  const ability = frame?.kind === 'resolution' ? objectAt(game, frame.object) : undefined;
  return (
    ability?.kind === 'ability' &&
    ability.spell?.scope.self === id &&
    objectAt(game, id).timestamp > ability.timestamp &&
    game.state.history.some(({ type, subject }) => type === 'transform' && subject === id)
  );
}

/** 120.4a. */
function excessIn(events: readonly GameEvent[], lethal: ReadonlyMap<EntityId, number>): number {
  const dealtTo = (id: EntityId) =>
    sum(events, (each) => (each.type === 'damage' && each.subject === id ? each.amount : 0));
  return sum([...lethal], ([id, enough]) => Math.max(0, dealtTo(id) - enough));
}

function enoughFor(game: Game, { source, to }: Damage): number {
  if (hasType(game, to, 'creature')) return lethalDamage(game, source, to);
  return countersOn(game, to, hasType(game, to, 'battle') ? 'defense' : 'loyalty');
}

function spilled(game: Game, damage: Damage): Damage[] {
  const amount = isObject(damage.to) ? Math.min(damage.amount, enoughFor(game, damage)) : damage.amount;
  return [
    { ...damage, amount },
    { ...damage, to: controllerOf(game, damage.to), amount: damage.amount - amount },
  ];
}
