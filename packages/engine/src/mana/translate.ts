import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Mana } from '../state/state.ts';
import type { ObjectClaim } from './outlay.ts';
import { maySpendOn } from './restrictions.ts';
import type { Claim, Problem, Producer } from './search/problem.ts';
import type { Situation } from './situation.ts';
import { NO_MANA } from './symbols.ts';
import { bitOf, FIRST_RESTRICTION, needsOf, STAND_IN, TYPELESS, UNRESTRICTED, unitOf } from './units.ts';

/** The problem, and the id of each of its objects. */
export function translate(game: Game, situation: Situation): { problem: Problem; ids: ObjectId[] } {
  const { mana, rest, offers } = situation;
  const groups = groupsOf([rest, ...offers].flatMap(({ claims }) => claims));
  const groupOf = new Map(groups.flatMap((ids, group) => ids.map((id) => [id, group] as const)));
  const claimOf = ({ use, ids, count }: ObjectClaim): Claim => ({
    use,
    count,
    among: [...new Set(ids.map((id) => groupOf.get(id)!))],
  });

  const available = new Map(
    [rest, ...offers].flatMap(({ spends }) => spends.map((each) => [each.budget, each.available] as const)),
  );
  for (const { budget, amount } of rest.spends) available.set(budget, available.get(budget)! - amount);
  const budgets = [...available.keys()];

  const { unit, toleratedBy } = restrictionsOf(game, situation);
  const yields = offers.map((offer) => {
    if (offer.kind === 'pool') return [offer.mana.map(unit)];
    if (offer.kind === 'ability') return offer.usable.yields.map((each) => each.mana.map(unit));
    return [[offer.colors.reduce((bits, color) => bits | bitOf(color), TYPELESS | STAND_IN)]];
  });
  const producers = offers.map(
    (offer, index): Producer => ({
      cost: offer.kind === 'ability' ? needsOf(offer.usable.cost, toleratedBy(index + 1)) : [],
      claims: offer.claims.map(claimOf),
      spends: offer.spends
        .filter(({ amount }) => amount > 0)
        .map(({ budget, amount }) => ({ budget: budgets.indexOf(budget), amount })),
      yields: yields[index]!,
      limit: offer.kind === 'pool' ? 1 : Infinity,
    }),
  );
  const standIns = offers.some(({ kind }) => kind === 'standIn') ? STAND_IN : 0;
  const problem = {
    needs: needsOf(mana, toleratedBy(0) | standIns),
    claims: rest.claims.map(claimOf),
    producers,
    groups: groups.map((ids) => ids.length),
    budgets: [...available.values()],
  };
  return { problem, ids: groups.flat() };
}

/** Objects are interchangeable if the same claims can take them. */
function groupsOf(claims: readonly ObjectClaim[]): ObjectId[][] {
  const claimsOn = new Map<ObjectId, string>();
  claims.forEach(({ ids }, claim) => {
    for (const id of ids) claimsOn.set(id, `${claimsOn.get(id) ?? ''} ${claim}`);
  });
  const groups = new Map<string, ObjectId[]>();
  for (const [id, key] of claimsOn) {
    const group = groups.get(key);
    if (group) group.push(id);
    else groups.set(key, [id]);
  }
  return [...groups.values()];
}

/** Restricted mana gets one bit for each set of payees that it allows. Payee 0 is the purpose, then come the offers. */
function restrictionsOf(game: Game, { player, payee, offers }: Situation) {
  const kinds: string[] = [];
  const bitFor = (kind: number) => 1 << (FIRST_RESTRICTION + kind);
  const restrictionOf = (mana: Mana): number => {
    const verdicts = [
      maySpendOn(game, player, mana, payee),
      ...offers.map(
        (offer) =>
          offer.kind === 'ability' &&
          offer.usable.cost !== NO_MANA &&
          maySpendOn(game, player, mana, { id: offer.source, is: 'ability' }),
      ),
    ];
    const kind = verdicts.map(Number).join('');
    if (!kinds.includes(kind) && FIRST_RESTRICTION + kinds.length < 31) kinds.push(kind);
    return kinds.includes(kind) ? bitFor(kinds.indexOf(kind)) : 0;
  };
  return {
    unit: (mana: Mana): number => unitOf(mana.type, mana.snow, mana.only ? restrictionOf(mana) : UNRESTRICTED),
    /** Only once all units are made. */
    toleratedBy: (payee: number): number =>
      kinds.reduce((bits, kind, index) => (kind[payee] === '1' ? bits | bitFor(index) : bits), UNRESTRICTED),
  };
}
