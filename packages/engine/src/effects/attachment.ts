import { scopeOfObject } from '../layers/board.ts';
import { characteristicsOf, hasType } from '../layers/characteristics.ts';
import { forbiddenBy, protectionFrom } from '../layers/rules.ts';
import { includes } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer, type ObjectId } from '../state/ids.ts';
import { exists, isPermanent, objectAt } from '../state/objects.ts';

/** 301.5, 303.4, 702.16c, 702.16d. */
export function canAttach(game: Game, id: ObjectId, host: EntityId): boolean {
  const { types, subtypes, abilities } = characteristicsOf(game, id);
  // 301.5c
  const staysLoose = types.includes('creature') && !abilities.some(({ keyword }) => keyword === 'reconfigure');
  if (host === id || staysLoose || !(isPlayer(host) || exists(game, host))) return false;
  if (
    protectionFrom(game, host, id, objectAt(game, id).attachedTo === host) ||
    forbiddenBy(game, 'beAttached', host, id)
  )
    return false;
  // 301.6
  if (subtypes.includes('Fortification')) return isPermanent(game, host) && hasType(game, host, 'land');
  if (!subtypes.includes('Aura'))
    return subtypes.includes('Equipment') && isPermanent(game, host) && hasType(game, host, 'creature');
  const scope = scopeOfObject(game, id);
  return abilities.every((ability) => ability.kind !== 'enchant' || includes(game, ability.among, scope, host));
}
