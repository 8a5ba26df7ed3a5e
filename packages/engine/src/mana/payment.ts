import type { PaymentPlan } from '../run/questions.ts';
import type { Component } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { playerAt } from '../state/objects.ts';
import { canPayAtAGlance } from './at-a-glance.ts';
import { isOfSelf } from './kits.ts';
import { planOf } from './plan.ts';
import { idAt, type Precedent, precedentFor, withIds } from './precedents.ts';
import { sourceTestOf } from './restrictions.ts';
import { isSolvable, solve } from './search/solve.ts';
import { type Demand, intendedStandIns, situationsOf } from './situation.ts';
import { type Source, sourcesOf } from './sources.ts';
import { translate } from './translate.ts';

export { mostMana } from './most.ts';
export { remainderAfter } from './stand-ins.ts';
export type { Demand };

/** The best way to pay the mana that leaves the other components payable, if there is any. */
export function findPayment(game: Game, demand: Demand): PaymentPlan | null {
  const sources = sourcesOf(game, demand.scope.you);
  const precedent = precedentOf(game, demand, sources);
  if (!precedent) return search(game, demand, sources);
  return precedent.plan ? withIds(precedent.plan, (place) => idAt(sources, place)) : null;
}

export function canPay(game: Game, demand: Demand): boolean {
  const { scope, mana, other } = demand;
  const verdict =
    other.every(leavesOthersAlone) && !sourceTestOf(game, demand.purpose)
      ? canPayAtAGlance(game, scope.you, mana, other.length > 0 ? scope.self : null)
      : null;
  if (verdict !== null) return verdict;
  const sources = sourcesOf(game, scope.you);
  return situationsOf(game, demand, sources).some((situation) => isSolvable(translate(game, situation).problem));
}

/** A cost that uses nothing but its own source. */
export const leavesOthersAlone = (component: Component): boolean =>
  component.kind === 'tapSelf' || (component.kind !== 'payWith' && isOfSelf(component));

function precedentOf(game: Game, demand: Demand, sources: readonly Source[]): Precedent | null {
  const { scope, purpose, mana, other, intended } = demand;
  if (other.length > 0 || intended.length > 0 || sources.some(({ ids }) => ids.includes(purpose ?? -1))) return null;
  if (sourceTestOf(game, purpose)) return null;
  const precedent = precedentFor(sources, playerAt(game, scope.you).pool, game.state.seats[scope.you]!.life, mana);
  if (precedent && precedent.plan === undefined) {
    const plan = search(game, demand, sources);
    const all = sources.flatMap(({ ids }) => ids);
    precedent.plan = plan && withIds(plan, (id) => all.indexOf(id));
  }
  return precedent;
}

function search(game: Game, demand: Demand, sources: readonly Source[]): PaymentPlan | null {
  const found = situationsOf(game, demand, sources).flatMap((situation) => {
    const { problem, ids } = translate(game, situation);
    const steps = solve(problem);
    if (!steps) return [];
    const reluctance = steps.reduce((sum, { producer }) => sum + situation.offers[producer]!.reluctance, 0);
    return [{ plan: planOf(problem, steps, situation.offers, ids), reluctance }];
  });
  const plan = found.sort((a, b) => a.reluctance - b.reluctance)[0]?.plan;
  if (!plan) return null;
  const intended = intendedStandIns(demand).map(({ payWith, objects }) => [payWith.keyword, objects]);
  return { activations: plan.activations, helpers: { ...plan.helpers, ...Object.fromEntries(intended) } };
}
