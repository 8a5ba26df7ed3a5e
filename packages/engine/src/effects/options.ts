import type { CostChoices } from '../cards/continuous.ts';
import type { Cost, ObjectCost } from '../cards/costs.ts';
import type { Effects, FlowEffect } from '../cards/effects.ts';
import { MAX_X } from '../casting/choose.ts';
import { candidatesFor, isOpenEnded } from '../casting/components.ts';
import { withFixedAmount } from '../casting/ledger.ts';
import { canPayNow, payNow } from '../casting/pay-now.ts';
import { payCost } from '../casting/paying.ts';
import { controllerOf, permanentsOf } from '../layers/characteristics.ts';
import type { MayPurpose } from '../run/questions.ts';
import { refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import { countersOn, holds } from '../select/amounts.ts';
import { matches } from '../select/filters.ts';
import { select } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';
import { isPermanent, objectAt, playerAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { chooseAmong } from './choices.ts';
import { Execution } from './execution.ts';

type Of<Kind> = FlowEffect & { readonly kind: Kind };

export function may(execution: Execution, effect: Of<'may'>): void {
  const [player] = execution.players(effect.player);
  // A copy of a card that is not cast comes to nothing, so whether to cast it is the one question.
  const isIdle = effect.yes.find(({ kind }) => kind !== 'remember')?.kind === 'copyCards';
  const accepts =
    player !== undefined &&
    (isIdle || agrees(execution, player, [], isPossible(execution, player, effect.yes), effect.purpose));
  execution.next(accepts ? effect.yes : effect.no);
}

export function pay(execution: Execution, effect: Of<'pay'>): void {
  const { game } = execution;
  const [player] = execution.players(effect.player);
  const scope = { ...execution.scope, you: player ?? execution.scope.you };
  // To an amount in the cost, "you" is still the ability's controller.
  const asked: CostChoices = effect.costs.map((each) =>
    each.map((cost) => (cost.leastX === undefined ? withFixedAmount(game, cost, execution.scope) : cost)),
  );
  const ways =
    player === undefined
      ? []
      : asked.filter((each) => canPayNow(game, each, { ...scope, x: each[0]?.leastX ?? scope.x }));
  // "Unless" asks nobody who can't pay. "You may pay" is a question even then, with one answer.
  if (ways.length === 0 && effect.yes && player !== undefined) agrees(execution, player, asked[0] ?? [], false);
  const paid =
    ways.length > 1 && ways.every(isOneObject)
      ? payWithAny(execution, ways.flat(), scope)
      : payWithFirst(execution, ways, scope);
  if (paid) execution.scope = { ...paid, you: execution.scope.you };
  execution.next(paid ? effect.yes : effect.no);
}

function payWithFirst(execution: Execution, ways: readonly (readonly Cost[])[], scope: Scope): Scope | undefined {
  const costs = ways.find((each) => agrees(execution, scope.you, each));
  return costs && payNow(execution.game, costs, withChosenX(execution.game, costs, scope));
}

/** 107.3f. */
function withChosenX(game: Game, costs: readonly Cost[], scope: Scope): Scope {
  const min = costs[0]?.leastX;
  if (min === undefined) return scope;
  let max = min;
  while (max < MAX_X && canPayNow(game, costs, { ...scope, x: max + 1 })) max++;
  const about = { player: scope.you, source: scope.self, need: max > min ? 'choice' : 'forced' } as const;
  return { ...scope, x: ask(game, { kind: 'x', ...about, suggested: max, min, max, affordable: max }) };
}

const isOneObject = (costs: readonly Cost[]): costs is readonly ObjectCost[] =>
  costs.length === 1 &&
  costs[0]?.kind === 'objects' &&
  costs[0].count === 1 &&
  !costs[0].random &&
  !isOpenEnded(costs[0]);

/** "Unless they sacrifice a permanent or discard a card": the object that is chosen says which it is. */
function payWithAny(execution: Execution, ways: readonly ObjectCost[], scope: Scope): Scope | undefined {
  const { game } = execution;
  if (!agrees(execution, scope.you, [])) return undefined;
  const candidates = [...new Set(ways.flatMap((cost) => candidatesFor(game, cost, scope)))];
  const chosen = chooseAmong(game, {
    player: scope.you,
    source: scope.self,
    purpose: 'choose',
    candidates,
    min: 1,
    max: 1,
  });
  const way = ways.find((cost) => candidatesFor(game, cost, scope).some((id) => chosen.includes(id)));
  return way && payCost(game, way, scope, chosen);
}

export function agrees(
  { game, scope }: Pick<Execution, 'game' | 'scope'>,
  player: PlayerId,
  cost: readonly Cost[],
  possible = true,
  purpose: MayPurpose = cost.length > 0 ? 'pay' : 'do',
): boolean {
  const about = { player, source: scope.self, purpose, cost };
  return ask(game, { kind: 'may', ...about, need: possible ? 'choice' : 'forced', suggested: possible }, (answer) =>
    answer && !possible ? refusal('notOffered', '608.2d') : null,
  );
}

/** A player can't choose an option that is impossible (608.2d), as far as its first instruction shows. */
export function isPossible(execution: Execution, player: PlayerId, [first, ...rest]: Effects = []): boolean {
  const { game, scope } = execution;
  switch (first?.kind) {
    case 'remember': {
      const trial = new Execution(game, scope, []);
      trial.bind(first.as, select(game, first.what, scope));
      return isPossible(trial, player, rest);
    }
    case 'if':
      return first.no !== undefined || rest.length > 0 || holds(game, first.if, scope);
    case 'option':
      return Object.values(first.options).some((each) => isPossible(execution, player, each));
    case 'choose':
      return (
        first.orFewer ||
        first.purpose === 'search' ||
        execution.entities(first.among).length >= execution.amount(first.count)
      );
    case 'discard':
      return (
        !execution.players(first.player).includes(player) ||
        playerAt(game, player).hand.length >= execution.amount(first.count)
      );
    case 'mill':
      return (
        !execution.players(first.player).includes(player) ||
        playerAt(game, player).library.length >= execution.amount(first.count)
      );
    case 'edict': {
      const victims = permanentsOf(game, player).filter((id) => matches(game, first.filter, scope, id));
      return !execution.players(first.player).includes(player) || victims.length >= execution.amount(first.count);
    }
    case 'sacrifice':
      return execution.objects(first.what).some((id) => isPermanent(game, id) && controllerOf(game, id) === player);
    // Where nothing hangs on these, it does no harm to try.
    case 'move':
    case 'discardThose':
      return rest.length === 0 || execution.objects(first.what).length > 0;
    case 'tap':
    case 'untap':
      return (
        rest.length === 0 ||
        execution.objects(first.what).some((id) => objectAt(game, id).tapped === (first.kind === 'untap'))
      );
    case 'removeCounters':
      return (
        !first.counter ||
        execution
          .entities(first.from)
          .some((id) => countersOn(game, id, first.counter ?? '') >= execution.amount(first.count))
      );
    default:
      return true;
  }
}
