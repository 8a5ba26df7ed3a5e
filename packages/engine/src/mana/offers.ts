import type { ActivatedAbility, PayWith } from '../cards/abilities.ts';
import { candidatesFor } from '../casting/components.ts';
import { scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { Mana, Scope } from '../state/state.ts';
import { allEffects, usesAtOnce } from './abilities.ts';
import type { UsableAbility } from './kits.ts';
import { IN_PAYMENT, LIFE, lifeSpending, mostExpendableFirst, type Outlay, outlayOfAbility, useOf } from './outlay.ts';
import { NEEDED } from './search/problem.ts';
import type { Source } from './sources.ts';
import { colorsPaidBy } from './stand-ins.ts';
import { NO_MANA } from './symbols.ts';

/** Something that can pay: the search's `Producer`, still in the game's own terms. */
export type Offer = Outlay & { readonly reluctance: number } & (
    | { readonly kind: 'pool'; readonly mana: readonly Mana[] }
    | { readonly kind: 'ability'; readonly usable: UsableAbility; readonly source: ObjectId }
    | { readonly kind: 'standIn'; readonly keyword: string; readonly colors: readonly string[] }
  );

/** How much a player would rather not. Each outweighs all those above it. */
const RELUCTANCE = {
  pool: 0,
  chain: 20,
  creature: 40,
  standIn: 100,
  counters: 200,
  life: 400,
  pain: 800,
  removal: 1600,
};

/** The whole pool is one step, however much is in it. */
export const poolOffers = (mana: readonly Mana[]): Offer[] =>
  mana.length > 0 ? [{ kind: 'pool', mana, claims: [], spends: [], reluctance: RELUCTANCE.pool }] : [];

/** With `guardsLife`, damage from an ability counts against the life that the payment has yet to pay. */
export function abilityOffer(
  game: Game,
  player: PlayerId,
  source: Source,
  usable: UsableAbility,
  guardsLife: boolean,
): Offer {
  const { kit, ids } = source;
  const { ability, index, yields, cost } = usable;
  const scope = scopeOf(player, ids[0]!);
  const { claims, spends } = outlayOfAbility(game, ability.cost, scope, ids);
  const pain = Math.max(...yields.map((each) => each.pain));
  const reluctance =
    versatilityOf(source, usable) +
    (cost === NO_MANA ? 0 : RELUCTANCE.chain) +
    (kit.isCreature || claims.length > 1 ? RELUCTANCE.creature : 0) +
    (spends.some(({ budget }) => budget !== LIFE) ? RELUCTANCE.counters : 0) +
    (spends.some(({ budget }) => budget === LIFE) ? RELUCTANCE.life : 0) +
    (ability.cost.some(({ kind }) => kind === 'deed') ? RELUCTANCE.counters : 0) +
    (pain > 0 ? RELUCTANCE.pain : 0) +
    (claims.some(({ use }) => use.blockedBy & NEEDED) || sacrificesOnResolving(ability) ? RELUCTANCE.removal : 0);
  const available = usesAtOnce(game, scope.self, usable);
  if (Number.isFinite(available)) spends.push({ budget: `ability ${index} of ${scope.self}`, available, amount: 1 });
  if (guardsLife && pain > 0) spends.push(lifeSpending(game, scope, pain));
  return { kind: 'ability', usable, source: scope.self, claims, spends, reluctance };
}

const sacrificesOnResolving = ({ body }: ActivatedAbility): boolean =>
  'effects' in body && allEffects(body.effects).some(({ kind }) => kind === 'sacrifice' || kind === 'edict');

/** What else the source could be good for. Of two kinds of basic land, the more plentiful is missed less. */
function versatilityOf({ kit, ids }: Source, { yields }: UsableAbility): number {
  const mana = yields.flatMap((each) => each.mana);
  const colors = new Set(mana.filter(({ type, only }) => type !== 'C' && !only).map(({ type }) => type)).size;
  const amount = Math.min(3, Math.max(...yields.map((each) => each.mana.length)));
  const otherUses = kit.forMana < kit.activated ? 3 : kit.forMana > 1 ? 1.5 : 0;
  return colors + 3 * amount + otherUses + (mana[0]?.snow ? 0.5 : 0) + 0.25 / ids.length;
}

export function standInOffers(game: Game, payWith: PayWith, scope: Scope): Offer[] {
  const byColors = new Map<string, ObjectId[]>();
  for (const id of mostExpendableFirst(game, candidatesFor(game, payWith, scope), scope)) {
    const colors = colorsPaidBy(game, payWith, id).join('');
    if (id !== scope.self || objectAt(game, id).zone === 'battlefield')
      byColors.set(colors, [...(byColors.get(colors) ?? []), id]);
  }
  return [...byColors].map(([colors, ids]) => ({
    kind: 'standIn',
    keyword: payWith.keyword,
    colors: [...colors],
    claims: [{ use: useOf(payWith.action, IN_PAYMENT), ids, count: 1, cost: null }],
    spends: payWith.most === undefined ? [] : [{ budget: payWith.keyword, available: payWith.most, amount: 1 }],
    reluctance: RELUCTANCE.standIn + colors.length,
  }));
}
