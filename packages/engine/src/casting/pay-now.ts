import type { Cost } from '../cards/costs.ts';
import { tap } from '../events/actions.ts';
import { permissions } from '../layers/rules.ts';
import { canPay, type Demand, findPayment } from '../mana/payment.ts';
import { causeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { Scope } from '../state/state.ts';
import { costRefusal, inPayingOrder } from './components.ts';
import {
  asAnnounced,
  benders,
  manaOf,
  symbolsWithWays,
  waysToAnnounce,
  withLikeAsOne,
  withoutColors,
} from './ledger.ts';
import { activatePlanned, takeFromPool } from './mana-ability.ts';
import { chooseObjects } from './pay.ts';
import { payCost } from './paying.ts';

type Owed = Demand & { readonly costs: readonly Cost[] };

function affordable(game: Game, written: readonly Cost[], scope: Scope): Owed | undefined {
  const costs = written.map(
    (cost): Cost => (cost.kind === 'mana' ? { kind: 'mana', mana: manaOf(game, cost, scope) } : cost),
  );
  const anyColor = permissions(game, 'spendAnyColor', scope.you) > 0;
  return waysToAnnounce(symbolsWithWays(costs))
    .map((ways): Owed => {
      const { mana, other } = asAnnounced(game, costs, scope, ways);
      return {
        scope,
        purpose: null,
        mana: anyColor ? withoutColors(mana, 'color') : mana,
        costs: withLikeAsOne(other),
        other: [...withLikeAsOne(other), ...benders(game, written, scope)],
        intended: [],
      };
    })
    .find((owed) => owed.costs.every((cost) => !costRefusal(game, cost, scope)) && canPay(game, owed));
}

/** Whether `scope.you` could pay a cost that is not part of a cast: for an "unless", or to attack. */
export const canPayNow = (game: Game, costs: readonly Cost[], scope: Scope): boolean =>
  affordable(game, costs, scope) !== undefined;

/** Pays it, finding the mana as in step 7 (605.3a). The scope that it gives knows what was paid. */
export function payNow(game: Game, costs: readonly Cost[], scope: Scope): Scope {
  const owed = affordable(game, costs, scope);
  if (!owed) throw new Error('This cost cannot be paid');
  const { activations = [], helpers } = findPayment(game, owed) ?? {};
  for (const activation of activations) activatePlanned(game, scope.you, activation);
  const bending = helpers?.waterbend ?? [];
  tap(game, bending, causeOf(scope));
  takeFromPool(game, scope.you, { ...owed.mana, generic: owed.mana.generic - bending.length }, null);
  return inPayingOrder(owed.costs).reduce((soFar, cost) => {
    const objects = chooseObjects(game, cost, soFar);
    return payCost(game, cost, soFar, objects);
  }, scope);
}
