import { scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { playerAt } from '../state/objects.ts';
import { usesAtOnce } from './abilities.ts';
import type { UsableAbility } from './kits.ts';
import { outlayOfAbility } from './outlay.ts';
import { MAX_STEPS } from './search/search.ts';
import { sourcesOf } from './sources.ts';

/** No payment of more mana than this can be found, convoke and its kin aside. */
export function mostMana(game: Game, player: PlayerId): number {
  let most = playerAt(game, player).pool.length;
  for (const { kit, ids } of sourcesOf(game, player)) {
    let byTapping = 0;
    for (const usable of kit.abilities) {
      if (usable.taps) byTapping = Math.max(byTapping, usable.net);
      else most += usable.net * mostUses(game, player, usable, ids);
    }
    most += byTapping * ids.length;
  }
  return most;
}

function mostUses(game: Game, player: PlayerId, usable: UsableAbility, ids: readonly ObjectId[]): number {
  const { claims, spends } = outlayOfAbility(game, usable.ability.cost, scopeOf(player, ids[0]!), ids);
  const limits = [
    ...claims.filter(({ use, count }) => use.blockedBy && count > 0).map((claim) => claim.ids.length / claim.count),
    ...spends.filter(({ amount }) => amount > 0).map(({ available, amount }) => available / amount),
  ];
  return Math.floor(Math.min(Math.min(MAX_STEPS, usesAtOnce(game, ids[0]!, usable) * ids.length), ...limits));
}
