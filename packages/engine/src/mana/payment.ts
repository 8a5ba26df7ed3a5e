import type { Cost } from '../cards/costs.ts';
import type { PaymentPlan } from '../run/questions.ts';
import type { Component, Payment } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, playerAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { abilityOffer, poolOffers, standInOffers } from './offers.ts';
import { IN_PAYMENT, inClaimOrder, LIFE, outlayOfPayment, useOf } from './outlay.ts';
import { planOf } from './plan.ts';
import { payeeOf } from './restrictions.ts';
import { isSolvable, solve } from './search/solve.ts';
import { sourcesOf } from './sources.ts';
import { remainderAfter, type StandIns } from './stand-ins.ts';
import type { ManaCost } from './symbols.ts';
import { type Situation, translate } from './translate.ts';

export { remainderAfter };

export interface Demand {
  /** `you` pays, and `self` is the spell or the ability's source. */
  readonly scope: Scope;
  /** The spell or ability, or before step 1 the card or source. `null` is a payment for neither. */
  readonly purpose: ObjectId | null;
  /** Without X, hybrid or Phyrexian symbols. */
  readonly mana: ManaCost;
  /** The components other than mana that are still to be paid. */
  readonly other: readonly Component[];
  /** Objects that the player has set aside for some of them. */
  readonly intended: readonly Payment[];
}

/** A way to pay the mana that leaves the other components payable, if there is any. */
export function findPayment(game: Game, demand: Demand): PaymentPlan | null {
  for (const situation of situationsOf(game, demand)) {
    const { problem, ids } = translate(game, situation);
    const steps = solve(problem);
    if (!steps) continue;
    const { activations, helpers } = planOf(problem, steps, situation.offers, ids);
    const intended = intendedStandIns(demand).map(({ payWith, objects }) => [payWith.keyword, objects]);
    return { activations, helpers: { ...helpers, ...Object.fromEntries(intended) } };
  }
  return null;
}

export const canPay = (game: Game, demand: Demand): boolean =>
  situationsOf(game, demand).some((situation) => isSolvable(translate(game, situation).problem));

/** No payment of more mana than this can be found, convoke and its kin aside. It may be infinite. */
export function mostMana(game: Game, player: PlayerId): number {
  let most = playerAt(game, player).pool.length;
  for (const { ability, ids, yields } of sourcesOf(game, player)) {
    const once = ability.oncePerTurn || ability.cost.some(({ kind }) => kind === 'tapSelf');
    most += Math.max(...yields.map(({ mana }) => mana.length)) * (once ? ids.length : Infinity);
  }
  return most;
}

const intendedStandIns = ({ intended }: Demand): StandIns[] =>
  intended.flatMap(({ component, objects }) => (component.kind === 'payWith' ? [{ payWith: component, objects }] : []));

/** One for each way in which the intended convoke can be assigned. */
function situationsOf(game: Game, demand: Demand): Situation[] {
  const { scope, purpose, other, intended } = demand;
  const player = scope.you;
  const isOpen = (component: Component) =>
    !intended.some((payment) => payment.component === component && 'action' in component);
  const open = other.filter(isOpen);
  const { claims, spends } = outlayOfPayment(
    game,
    open.filter((each): each is Cost => each.kind !== 'payWith'),
    scope,
  );
  for (const { component, objects } of intended) {
    if ('action' in component)
      claims.push({ use: useOf(component.action, IN_PAYMENT), ids: objects, count: objects.length, cost: null });
  }
  const guardsLife = spends.some(({ budget, amount }) => budget === LIFE && amount > 0);
  const payee = payeeOf(game, purpose);
  // A card that is about to be cast will be on the stack by step 7.
  const cast = payee?.is === 'spell' && objectAt(game, payee.id).zone !== 'stack' ? payee.id : null;
  const offers = [
    ...sourcesOf(game, player).map((source) => abilityOffer(game, player, source, guardsLife)),
    ...open.flatMap((component) => (component.kind === 'payWith' ? standInOffers(game, component, scope) : [])),
    ...poolOffers(playerAt(game, player).pool),
  ]
    .map((offer) => ({
      ...offer,
      claims: inClaimOrder(offer.claims).map((claim) => ({ ...claim, ids: claim.ids.filter((id) => id !== cast) })),
    }))
    .sort((a, b) => b.reluctance - a.reluctance);
  const rest = { claims: inClaimOrder(claims), spends };
  return remainderAfter(game, demand.mana, intendedStandIns(demand)).map((mana) => ({
    player,
    payee,
    mana,
    rest,
    offers,
  }));
}
