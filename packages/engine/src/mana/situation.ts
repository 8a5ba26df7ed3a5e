import type { Cost } from '../cards/costs.ts';
import type { Component, Payment } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, playerAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { abilityOffer, type Offer, poolOffers, standInOffers } from './offers.ts';
import { IN_PAYMENT, inClaimOrder, LIFE, type Outlay, outlayOfPayment, useOf } from './outlay.ts';
import { type Payee, payeeOf, sourceTestOf } from './restrictions.ts';
import { USES } from './search/problem.ts';
import type { Source } from './sources.ts';
import { remainderAfter, type StandIns } from './stand-ins.ts';
import type { ManaCost } from './symbols.ts';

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

/** A demand, and all that there is to meet it with. */
export interface Situation {
  readonly player: PlayerId;
  readonly payee: Payee | null;
  readonly mana: ManaCost;
  readonly rest: Outlay;
  /** In the order of `Problem.producers`. */
  readonly offers: readonly Offer[];
}

export const intendedStandIns = ({ intended }: Demand): StandIns[] =>
  intended.flatMap(({ component, objects }) => (component.kind === 'payWith' ? [{ payWith: component, objects }] : []));

const narrowed = (sources: readonly Source[], takes: (id: ObjectId) => boolean): Source[] =>
  sources.map(({ kit, ids }) => ({ kit, ids: ids.filter(takes) })).filter(({ ids }) => ids.length > 0);

/** One for each way in which the intended convoke can be assigned. */
export function situationsOf(game: Game, demand: Demand, sources: readonly Source[]): Situation[] {
  const { scope, purpose, other, intended } = demand;
  const player = scope.you;
  const isOpen = (component: Component) =>
    !('action' in component && intended.some((payment) => payment.component === component));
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
  // A card that is about to be cast will be on the stack by step 7, and can't be discarded or exiled for mana.
  if (purpose !== null && objectAt(game, purpose).zone !== 'battlefield')
    claims.push({ use: USES.keep, ids: [purpose], count: 1, cost: null });
  const guardsLife = spends.some(({ budget, amount }) => budget === LIFE && amount > 0);
  const takes = sourceTestOf(game, purpose);
  const offers = [
    ...(takes ? narrowed(sources, takes) : sources).flatMap((source) =>
      source.kit.abilities.map((usable) => abilityOffer(game, player, source, usable, guardsLife)),
    ),
    ...open.flatMap((component) => (component.kind === 'payWith' ? standInOffers(game, component, scope) : [])),
    ...poolOffers(playerAt(game, player).pool.filter(({ source }) => takes?.(source) ?? true)),
  ].sort((a, b) => b.reluctance - a.reluctance);
  const payee = payeeOf(game, purpose);
  const rest = { claims: inClaimOrder(claims), spends };
  return remainderAfter(game, demand.mana, intendedStandIns(demand)).map((mana) => ({
    player,
    payee,
    mana,
    rest,
    offers,
  }));
}
