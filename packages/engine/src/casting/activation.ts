import type { Ability, ActivatedAbility } from '../cards/abilities.ts';
import { scopeOfObject } from '../layers/board.ts';
import { characteristicsOf, controllerOf, isSummoningSick } from '../layers/characteristics.ts';
import { forbiddenBy } from '../layers/rules.ts';
import { isManaAbility } from '../mana/abilities.ts';
import { cached } from '../mana/cached.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { holds } from '../select/amounts.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { exists, objectAt, remember } from '../state/objects.ts';
import { sorceryTimingRefusal } from './timing.ts';

const activatedAmong = cached((abilities: readonly Ability[]) =>
  abilities.filter((ability) => ability.kind === 'activated'),
);

/** With its special actions, in printed order. */
export const activatedAbilitiesOf = (game: Game, id: ObjectId): readonly ActivatedAbility[] =>
  activatedAmong(characteristicsOf(game, id).abilities);

const isLoyaltyAbility = ({ cost }: ActivatedAbility): boolean => cost.some(({ kind }) => kind === 'loyalty');

/** Why this player can't begin to activate it now (602.5). */
export function activationRefusal(game: Game, player: PlayerId, source: ObjectId, index: number): Refusal | null {
  if (!exists(game, source)) return refusal('noSuchObject', '');
  const ability = activatedAbilitiesOf(game, source)[index];
  const object = objectAt(game, source);
  if (!ability) return refusal('noSuchAbility', '602.1', source);
  if (controllerOf(game, source) !== player) return refusal('notYours', '602.2', source);
  if (object.zone !== (ability.zone ?? 'battlefield')) return refusal('wrongZone', '113.6', source);

  for (const { kind } of ability.cost) {
    if (kind !== 'tapSelf' && kind !== 'untapSelf') continue;
    if (object.tapped === (kind === 'tapSelf'))
      return refusal(object.tapped ? 'alreadyTapped' : 'notTapped', '118.3', source);
    if (isSummoningSick(game, source)) return refusal('summoningSick', '602.5a', source);
  }
  const loyalty = isLoyaltyAbility(ability);
  if (object.memory.activated?.includes(loyalty ? 'loyalty' : index))
    return refusal('alreadyActivated', loyalty ? '606.3' : '602.5b', source);
  if (ability.condition && !holds(game, ability.condition, scopeOfObject(game, source)))
    return refusal('conditionNotMet', '602.5', source);
  const restriction =
    !ability.special && forbiddenBy(game, isManaAbility(ability) ? 'activateMana' : 'activate', player, source);
  if (restriction) return refusal('forbidden', '602.5', source, restriction.scope.self);
  return loyalty || ability.sorcerySpeed
    ? sorceryTimingRefusal(game, player, source, loyalty ? '606.3' : '602.5d')
    : null;
}

export function countActivation(game: Game, source: ObjectId, ability: ActivatedAbility, index: number): void {
  const limit = isLoyaltyAbility(ability) ? 'loyalty' : ability.oncePerTurn ? index : null;
  if (limit !== null)
    remember(game, source, { activated: [...(objectAt(game, source).memory.activated ?? []), limit] });
}
