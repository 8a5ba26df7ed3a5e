import type { Ability } from '../cards/abilities.ts';
import type { TargetSpec } from '../cards/selectors.ts';
import { characteristicsOf, controllerOf, hasKeyword } from '../layers/characteristics.ts';
import { asThough, forbiddenBy, protectionFrom } from '../layers/rules.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { select } from '../select/refs.ts';
import { follow } from '../select/scope.ts';
import { sees } from '../select/sight.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer } from '../state/ids.ts';
import { exists, objectAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';

/** "Hexproof from" is a restriction with that keyword. */
const isHexproof = ({ kind, keyword }: Ability): boolean => kind === 'keyword' && keyword === 'hexproof';

/** What keeps this spell or ability from targeting something of the right kind. */
function shieldOf(game: Game, scope: Scope, id: EntityId): Refusal | null {
  const isIgnored = (keyword: string) => asThough(game, 'targetDespite', scope.you, id, keyword);
  const restriction = forbiddenBy(game, 'beTargeted', id, scope.self, isIgnored);
  if (restriction) return refusal('forbidden', '115.1', id, restriction.scope.self);
  if (isPlayer(id))
    return protectionFrom(game, id, scope.self) ? refusal('protection', '702.16b', id, scope.self) : null;
  if (objectAt(game, id).zone !== 'battlefield') return null;
  if (hasKeyword(game, id, 'shroud')) return refusal('shroud', '702.18a', id);
  if (
    characteristicsOf(game, id).abilities.some(isHexproof) &&
    controllerOf(game, id) !== scope.you &&
    !isIgnored('hexproof')
  )
    return refusal('hexproof', '702.11b', id);
  return protectionFrom(game, id, scope.self) ? refusal('protection', '702.16b', id, scope.self) : null;
}

/** Nothing on the stack can target itself (115.5). To the ability of a card that has died, "another" leaves out that card. */
function ofTheRightKind(game: Game, { among }: TargetSpec, scope: Scope): readonly EntityId[] {
  const self = follow(scope, scope.self);
  const named = select(game, among, self === scope.self ? scope : { ...scope, self });
  const itself = scope.onStack ?? self;
  return named.includes(itself) && objectAt(game, itself).zone === 'stack'
    ? named.filter((id) => id !== itself)
    : named;
}

export const legalTargets = (game: Game, spec: TargetSpec, scope: Scope): EntityId[] =>
  ofTheRightKind(game, spec, scope).filter((id) => !shieldOf(game, scope, id));

/** Why this is no legal target, while casting and on resolution alike. */
export function targetRefusal(game: Game, spec: TargetSpec, scope: Scope, id: EntityId): Refusal | null {
  if (isPlayer(id) ? !game.state.seats[id] : !exists(game, id)) return refusal('noSuchObject', '115.1');
  if (!sees(game, scope.you, id)) return refusal('outOfReach', 'E8', id);
  if (isPlayer(id) && !game.state.present.includes(id)) return refusal('outOfReach', '800.4a', id);
  if (!ofTheRightKind(game, spec, scope).includes(id)) return refusal('wrongKindOfTarget', '601.2c', id, scope.self);
  return shieldOf(game, scope, id);
}
