import type { ActivatedAbility } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { Cost } from '../cards/costs.ts';
import type { Effect } from '../cards/effects.ts';
import { activationRefusal } from '../casting/activation.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { type ManaAbility, manaAbilitiesOn, manaSourcesOf } from './abilities.ts';
import { cached } from './cached.ts';
import { manaTriggersOf, type Yield, yieldsOf } from './yields.ts';

/** One mana ability that can be activated now, of one or more objects on which it does the same. */
export interface Source extends ManaAbility {
  readonly face: Face;
  readonly ids: ObjectId[];
  readonly yields: readonly Yield[];
}

export function sourcesOf(game: Game, player: PlayerId): Source[] {
  const triggers = manaTriggersOf(game);
  const sources: Source[] = [];
  for (const id of manaSourcesOf(game, player)) {
    const face = characteristicsOf(game, id);
    for (const { ability, index } of manaAbilitiesOn(face)) {
      if (activationRefusal(game, player, id, index)) continue;
      const isAlike = triggers.length === 0 && isSelfContained(ability);
      const twin = isAlike && sources.find((source) => source.face === face && source.index === index);
      if (twin) twin.ids.push(id);
      else
        sources.push({
          ability,
          index,
          face,
          ids: [id],
          yields: yieldsOf(game, ability, scopeOf(player, id), triggers),
        });
    }
  }
  return sources.filter(({ yields }) => yields.length > 0);
}

/** It looks at nothing else in the game, and keeps no count of its own. */
const isSelfContained = cached(
  ({ cost, body, oncePerTurn }: ActivatedAbility): boolean =>
    !oncePerTurn && cost.every(isFixedCost) && 'effects' in body && body.effects.every(isFixedEffect),
);

export const isOfSelf = (cost: Cost): boolean => cost.kind === 'objects' && cost.filter.is === 'self';

const isFixedCost = (cost: Cost): boolean =>
  cost.kind === 'mana' ||
  cost.kind === 'tapSelf' ||
  isOfSelf(cost) ||
  (cost.kind === 'life' && typeof cost.amount === 'number');

function isFixedEffect(effect: Effect): boolean {
  if (effect.kind === 'damage') return effect.to === 'you' && typeof effect.amount === 'number';
  return effect.kind === 'addMana' && !effect.only && !effect.player && typeof (effect.times ?? 1) === 'number';
}
