import type { Cost } from '../cards/costs.ts';
import { candidatesFor } from '../casting/components.ts';
import { characteristicsOf, manaValueOf } from '../layers/characteristics.ts';
import { amountOf } from '../select/amounts.ts';
import { select } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer, type ObjectId } from '../state/ids.ts';
import { objectAt, playerAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { isOfSelf } from './kits.ts';
import { NEEDED, TAPPED, USES, type Use } from './search/problem.ts';

/** What costs other than mana take, in the terms of the search but still with the game's own objects. */
export interface Outlay {
  readonly claims: ObjectClaim[];
  readonly spends: Spending[];
}

export interface ObjectClaim {
  readonly use: Use;
  readonly ids: readonly ObjectId[];
  readonly count: number;
  /** The cost that they are chosen for, or `null` for the source itself. */
  readonly cost: Cost | null;
}

export interface Spending {
  /** Spendings of one name draw on the same budget. */
  readonly budget: string;
  readonly available: number;
  readonly amount: number;
}

export const LIFE = 'life';

export const lifeSpending = (game: Game, { you }: Scope, amount: number): Spending => ({
  budget: LIFE,
  available: Math.max(0, game.state.seats[you]!.life),
  amount,
});

/** How costs use objects: those of a mana ability, and those of step 8. */
export const FOR_MANA = { tap: USES.tap, remove: USES.remove };
export const IN_PAYMENT = { tap: USES.tapInPayment, remove: USES.removeInPayment };

export const useOf = (action: string, uses: typeof FOR_MANA | typeof IN_PAYMENT): Use =>
  action === 'tap' ? uses.tap : action === 'reveal' ? USES.keep : uses.remove;

/** Removals come first, as `Producer.claims` wants: what is tapped for a cost may be sacrificed for it too. */
export const inClaimOrder = (claims: readonly ObjectClaim[]): ObjectClaim[] =>
  claims.toSorted((a, b) => (b.use.blockedBy & (NEEDED | TAPPED)) - (a.use.blockedBy & (NEEDED | TAPPED)));

/** For a mana ability of any one of `sources`. */
export function outlayOfAbility(
  game: Game,
  costs: readonly Cost[],
  scope: Scope,
  sources: readonly ObjectId[],
): Outlay {
  const outlay = outlayOf(
    game,
    costs.filter((cost) => !isOfSelf(cost)),
    scope,
    FOR_MANA,
  );
  const own = costs.flatMap((cost) => {
    if (cost.kind === 'tapSelf' || cost.kind === 'untapSelf') return [USES.tap];
    return cost.kind === 'objects' && isOfSelf(cost) ? [useOf(cost.action, FOR_MANA)] : [];
  });
  const use = own.reduce<Use>(
    (a, b) => ({ blockedBy: a.blockedBy | b.blockedBy, marks: a.marks | b.marks }),
    USES.keep,
  );
  return { ...outlay, claims: inClaimOrder([...outlay.claims, { use, ids: sources, count: 1, cost: null }]) };
}

export function outlayOfPayment(game: Game, costs: readonly Cost[], scope: Scope): Outlay {
  const outlay = outlayOf(game, costs, scope, IN_PAYMENT);
  for (const cost of costs) {
    const needsSelf =
      cost.kind === 'untapSelf' || cost.kind === 'loyalty' || (cost.kind === 'removeCounters' && cost.from === 'self');
    const use = cost.kind === 'tapSelf' ? IN_PAYMENT.tap : needsSelf ? USES.keep : null;
    if (use) outlay.claims.push({ use, ids: [scope.self], count: 1, cost: null });
  }
  return outlay;
}

function outlayOf(game: Game, costs: readonly Cost[], scope: Scope, uses: typeof FOR_MANA | typeof IN_PAYMENT): Outlay {
  const outlay: Outlay = { claims: [], spends: [] };
  for (const cost of costs) {
    if (cost.kind === 'life') {
      outlay.spends.push(lifeSpending(game, scope, amountOf(game, cost.amount, scope)));
    } else if (cost.kind === 'removeCounters') {
      const [holder] = select(game, cost.from, scope);
      const available = holder === undefined ? 0 : (countersOn(game, holder)[cost.counter] ?? 0);
      outlay.spends.push({
        budget: `${cost.counter} on ${holder}`,
        available,
        amount: amountOf(game, cost.count, scope),
      });
    } else if (cost.kind === 'objects') {
      const ids = mostExpendableFirst(game, candidatesFor(game, cost, scope), scope);
      outlay.claims.push({ use: useOf(cost.action, uses), ids, count: amountOf(game, cost.count, scope), cost });
    }
  }
  return outlay;
}

const countersOn = (game: Game, id: EntityId) => (isPlayer(id) ? playerAt(game, id) : objectAt(game, id)).counters;

export function mostExpendableFirst(game: Game, ids: readonly ObjectId[], { self }: Scope): ObjectId[] {
  const worthOf = (id: ObjectId) =>
    id === self ? Number.MAX_VALUE : manaValueOf(game, id) + (characteristicsOf(game, id).power ?? 0) / 4;
  return ids.toSorted((a, b) => worthOf(a) - worthOf(b));
}
