import type { PayWith } from '../cards/abilities.ts';
import type { Cost, CostAction, ObjectCost } from '../cards/costs.ts';
import type { Zone } from '../cards/terms.ts';
import { characteristicsOf, controllerOf, keywordValue, manaValueOf } from '../layers/characteristics.ts';
import { forbiddenBy } from '../layers/rules.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { amountOf, countersOn, holds, sum } from '../select/amounts.ts';
import { matches } from '../select/filters.ts';
import { select } from '../select/refs.ts';
import type { Component } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { exists, isPermanent, objectAt, playerAt } from '../state/objects.ts';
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
export function candidatesFor(game: Game, cost: ObjectCost | PayWith, scope: Scope): ObjectId[] {
  const { action, filter } = cost;
  const zone =
    filter.zone ?? (filter.is === 'self' && action === 'exile' ? objectAt(game, scope.self).zone : USUAL_ZONE[action]);
  const here = zoneList(game, zone, scope.you);
  const all = cost.kind === 'objects' && cost.orFrom ? [...here, ...zoneList(game, cost.orFrom, scope.you)] : here;
  return all.filter(
    (id) =>
      controllerOf(game, id) === scope.you &&
      !(action === 'tap' && objectAt(game, id).tapped) &&
      !(cost.kind === 'objects' && cost.signal === 'crew' && forbiddenBy(game, 'crew', id)) &&
      matches(game, filter, scope, id),
  );
}

export const weightOf = (game: Game, id: ObjectId, trait: 'power' | 'manaValue'): number =>
  trait === 'power' ? (characteristicsOf(game, id).power ?? 0) : manaValueOf(game, id);

/** A creature may crew and saddle as though its power were greater (702.122). */
const shareOf = (game: Game, { total, signal }: ObjectCost, id: ObjectId): number =>
  weightOf(game, id, total?.of ?? 'power') +
  (signal === 'crew' || signal === 'saddle' ? keywordValue(game, id, `${signal} bonus`) : 0);

/** As few objects as pay it, or `null` if all of them don't. */
export function fewestFor(game: Game, cost: ObjectCost, scope: Scope): readonly ObjectId[] | null {
  const candidates = candidatesFor(game, cost, scope);
  const count = amountOf(game, cost.count, scope);
  if (!cost.total) return candidates.length < count ? null : candidates.slice(0, count);
  const chosen: ObjectId[] = [];
  for (const id of candidates.sort((a, b) => shareOf(game, cost, b) - shareOf(game, cost, a))) {
    if (!addsUp(game, cost, chosen)) chosen.push(id);
  }
  return addsUp(game, cost, chosen) ? chosen : null;
}

const addsUp = (game: Game, cost: ObjectCost, ids: readonly ObjectId[]): boolean =>
  sum(ids, (id) => shareOf(game, cost, id)) >= (cost.total?.atLeast ?? 0);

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
        forbiddenBy(game, 'loseLife', you) ? 0 : Math.max(0, seatOf(game.state, you).life),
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
      return fewestFor(game, cost, scope) ? null : refusal('notEnoughCards', '118.3', self);
    case 'deed':
      return holds(game, cost.condition, scope) ? null : refusal('conditionNotMet', '118.3', self);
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
  if (component.kind === 'payWith')
    return objects.length > (component.most ?? objects.length) ? refusal('cannotPayWith', '701.67b', scope.self) : null;
  const count = amountOf(game, component.count, scope);
  const isWhole = component.total
    ? addsUp(game, component, objects)
    : objects.length === count || (component.orMore && objects.length > count);
  return isWhole ? null : refusal('paidInPart', '601.2h', scope.self);
}

/** The payer says how many objects it takes. */
export const isOpenEnded = ({ total, orMore }: ObjectCost): boolean => Boolean(total ?? orMore);

/** 601.2h. */
export const comesLast = (component: Component): boolean =>
  component.kind === 'mill' ||
  (component.kind === 'objects' && (component.random === true || component.filter.zone === 'library'));

/** An order in which all can be paid: what is tapped may still be sacrificed, and the library comes last (601.2h). */
export function inPayingOrder<Item extends Component>(components: readonly Item[]): readonly Item[] {
  const rank = (component: Component): number => {
    if (comesLast(component)) return 4;
    if (component.kind === 'deed') return 2;
    if (takesObjects(component)) return component.action === 'tap' || component.kind === 'payWith' ? 1 : 3;
    return component.kind === 'mana' ? 2 : 0;
  };
  return components.length < 2 ? components : components.toSorted((a, b) => rank(a) - rank(b));
}
