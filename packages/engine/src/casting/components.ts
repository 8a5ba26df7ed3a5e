import type { PayWith } from '../cards/abilities.ts';
import type { Cost, CostAction, ObjectCost } from '../cards/costs.ts';
import type { Zone } from '../cards/terms.ts';
import { eventOn, move, performOn } from '../events/actions.ts';
import { isPermanent } from '../events/consequences.ts';
import { perform } from '../events/perform.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { amountOf, countersOn } from '../select/amounts.ts';
import { matches } from '../select/filters.ts';
import { select, topOfLibrary } from '../select/refs.ts';
import { causeOf } from '../select/scope.ts';
import type { GameEvent } from '../state/events.ts';
import type { Component } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { exists, objectAt, playerAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { zoneList } from '../state/zones.ts';
import { seatOf } from '../table/index.ts';

export const takesObjects = (component: Component): component is ObjectCost | PayWith =>
  component.kind === 'objects' || component.kind === 'payWith';

const USUAL_ZONE: Record<CostAction, Zone> = {
  sacrifice: 'battlefield',
  return: 'battlefield',
  tap: 'battlefield',
  exile: 'battlefield',
  discard: 'hand',
  reveal: 'hand',
};

/** The objects that `scope.you` could pay this with. */
export function candidatesFor(game: Game, { action, filter }: ObjectCost | PayWith, scope: Scope): ObjectId[] {
  const zone = filter.zone ?? (filter.is === 'self' ? objectAt(game, scope.self).zone : USUAL_ZONE[action]);
  return zoneList(game, zone, scope.you).filter(
    (id) =>
      controllerOf(game, id) === scope.you &&
      !(action === 'tap' && objectAt(game, id).tapped) &&
      matches(game, filter, scope, id),
  );
}

/** Why this cost, which is not mana, can't be paid now (118.3). */
export function costRefusal(game: Game, cost: Cost, scope: Scope): Refusal | null {
  const { you, self } = scope;
  const lacks = (have: number, code: Refusal['code'], need: number, rule = '118.3') =>
    have < need ? refusal(code, rule, self) : null;
  switch (cost.kind) {
    case 'mana':
      return null;
    case 'life':
      return lacks(
        Math.max(0, seatOf(game.state, you).life),
        'notEnoughLife',
        amountOf(game, cost.amount, scope),
        '119.4',
      );
    case 'tapSelf':
    case 'untapSelf':
      if (!isPermanent(game, self)) return refusal('wrongZone', '118.3', self);
      if (objectAt(game, self).tapped !== (cost.kind === 'tapSelf')) return null;
      return refusal(cost.kind === 'tapSelf' ? 'alreadyTapped' : 'notTapped', '118.3', self);
    case 'loyalty':
      return lacks(
        countersOn(game, self, 'loyalty'),
        'notEnoughCounters',
        -amountOf(game, cost.amount, scope),
        '606.6',
      );
    case 'removeCounters': {
      const [holder = self] = select(game, cost.from, scope);
      const have = holder === you || exists(game, holder) ? countersOn(game, holder, cost.counter) : 0;
      return lacks(have, 'notEnoughCounters', amountOf(game, cost.count, scope));
    }
    case 'mill':
      return lacks(playerAt(game, you).library.length, 'notEnoughCards', amountOf(game, cost.count, scope));
    case 'objects':
      return lacks(candidatesFor(game, cost, scope).length, 'notEnoughCards', amountOf(game, cost.count, scope));
  }
}

/** Why these objects don't pay it. Convoke and its kin take any number. */
export function objectsRefusal(
  game: Game,
  component: ObjectCost | PayWith,
  scope: Scope,
  objects: readonly ObjectId[],
): Refusal | null {
  const candidates = candidatesFor(game, component, scope);
  const wrong = objects.find((id, index) => !candidates.includes(id) || objects.indexOf(id) !== index);
  if (wrong !== undefined) return refusal('cannotPayWith', '601.2h', wrong, scope.self);
  const isWhole = component.kind === 'payWith' || objects.length === amountOf(game, component.count, scope);
  return isWhole ? null : refusal('paidInPart', '601.2h', scope.self);
}

/** Pays a component other than mana, which has been checked. */
export function payCost(
  game: Game,
  component: Component,
  scope: Scope,
  objects: readonly ObjectId[],
): readonly GameEvent[] {
  const { you, self } = scope;
  const cause = causeOf(scope);
  switch (component.kind) {
    case 'mana':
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
      if (action === 'tap' || action === 'reveal') return performOn(game, action, objects, cause);
      return move(game, objects, action === 'exile' ? 'exile' : action === 'return' ? 'hand' : 'graveyard', cause, {
        detail: action,
      });
    }
  }
}

/** An order in which all can be paid: what is tapped may still be sacrificed, and the library comes last (601.2h). */
export function inPayingOrder<Item extends Component>(components: readonly Item[]): readonly Item[] {
  const rank = (component: Component): number => {
    if (component.kind === 'mill') return 4;
    if (takesObjects(component)) return component.action === 'tap' || component.kind === 'payWith' ? 1 : 3;
    return component.kind === 'mana' ? 2 : 0;
  };
  return components.length < 2 ? components : components.toSorted((a, b) => rank(a) - rank(b));
}
