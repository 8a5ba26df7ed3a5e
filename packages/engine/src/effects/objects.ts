import type { ObjectEffect } from '../cards/effects.ts';
import { removeFromCombat } from '../combat/index.ts';
import { eventOn, performOn, tap } from '../events/actions.ts';
import { isPermanent } from '../events/consequences.ts';
import { dealDamage } from '../events/damage.ts';
import { event } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { characteristicsOf, controllerOf, hasType } from '../layers/characteristics.ts';
import { select } from '../select/refs.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt, remember, setObject } from '../state/objects.ts';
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
        [...execution.players(to), ...execution.objects(to, own)].map((id) => ({
          source,
          to: id,
          amount: execution.share(amount, id, own),
        })),
      );
    });
    execution.track(dealDamage(game, damage, false), as, 'damage');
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
