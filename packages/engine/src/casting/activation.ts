import type { Ability, ActivatedAbility } from '../cards/abilities.ts';
import type { Restriction } from '../cards/continuous.ts';
import { boardOf, scopeOfObject } from '../layers/board.ts';
import { characteristicsOf, controllerOf, isSummoningSick } from '../layers/characteristics.ts';
import { permissions } from '../layers/rules.ts';
import { isManaAbility } from '../mana/abilities.ts';
import { cached } from '../mana/cached.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { holds } from '../select/amounts.ts';
import { includes } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { isMarked, mark } from '../state/marks.ts';
import { exists, NO_MEMORY, objectAt } from '../state/objects.ts';
import { waysToTurnUp } from './faces.ts';
import { castingRefusal } from './legality.ts';
import { sorceryTimingRefusal } from './timing.ts';

const activatedAmong = cached((abilities: readonly Ability[]) =>
  abilities.filter((ability) => ability.kind === 'activated'),
);

/** With its special actions, in printed order. */
export function activatedAbilitiesOf(game: Game, id: ObjectId): readonly ActivatedAbility[] {
  const own = activatedAmong(characteristicsOf(game, id).abilities);
  return objectAt(game, id).faceDown ? [...own, ...waysToTurnUp(game, id)] : own;
}

const isLoyaltyAbility = ({ cost }: ActivatedAbility): boolean => cost.some(({ kind }) => kind === 'loyalty');

/** Why this player can't begin to activate it now (602.5). */
export function activationRefusal(game: Game, player: PlayerId, source: ObjectId, index: number): Refusal | null {
  if (!exists(game, source)) return refusal('noSuchObject', '');
  const ability = activatedAbilitiesOf(game, source)[index];
  const object = objectAt(game, source);
  if (!ability) return refusal('noSuchAbility', '602.1', source);
  if (!mayActivate(game, player, source, ability)) return refusal('notYours', '602.2', source);
  if (object.zone !== (ability.zone ?? 'battlefield')) return refusal('wrongZone', '113.6', source);

  for (const { kind } of ability.cost) {
    if (kind !== 'tapSelf' && kind !== 'untapSelf') continue;
    if (object.tapped === (kind === 'tapSelf'))
      return refusal(object.tapped ? 'alreadyTapped' : 'notTapped', '118.3', source);
    if (isSummoningSick(game, source) && permissions(game, 'activateAtOnce', source) === 0)
      return refusal('summoningSick', '602.5a', source);
  }
  if (ability.whileFaceDown && !object.faceDown) return refusal('conditionNotMet', '702.37e', source);
  const loyalty = isLoyaltyAbility(ability);
  if (object.memory !== NO_MEMORY && usesLeft(game, source, ability, index) === 0)
    return refusal('alreadyActivated', loyalty ? '606.3' : '602.5b', source);
  if (ability.condition && !holds(game, ability.condition, { ...scopeOfObject(game, source), you: player }))
    return refusal('conditionNotMet', '602.5', source);
  if (ability.instantSpeed && game.state.frames.some((frame) => frame.kind !== 'proposal' || frame.source !== source))
    return refusal('conditionNotMet', '602.5e', source);
  const restriction = ability.special ? undefined : restrictionOn(game, player, source, ability);
  if (restriction) return refusal('forbidden', '602.5', source, restriction.scope.self);
  if (ability.spellSpeed) return castingRefusal(game, player, source);
  return loyalty || ability.sorcerySpeed
    ? sorceryTimingRefusal(game, player, source, loyalty ? '606.3' : '602.5d')
    : null;
}

function mayActivate(game: Game, player: PlayerId, source: ObjectId, { by }: ActivatedAbility): boolean {
  if (!by) return controllerOf(game, source) === player;
  return includes(game, by, scopeOfObject(game, source), player);
}

function restrictionOn(game: Game, player: PlayerId, source: ObjectId, ability: ActivatedAbility) {
  const { rules } = boardOf(game);
  if (rules.length === 0) return undefined;
  return rules.find(({ effect, scope }) => {
    if (effect.kind !== 'forbid' || effect.action !== 'activate' || !covers(effect.abilities, ability)) return false;
    return (
      includes(game, effect.subject, scope, player) && (!effect.other || includes(game, effect.other, scope, source))
    );
  });
}

function covers(abilities: Restriction['abilities'], ability: ActivatedAbility): boolean {
  if (abilities === 'notMana') return !isManaAbility(ability);
  if (abilities === 'tapping') return ability.cost.some(({ kind }) => kind === 'tapSelf');
  if (abilities === 'loyalty') return isLoyaltyAbility(ability);
  return !abilities || abilities.keyword === ability.keyword;
}

/** One designation for each time that an ability with a limit may be activated. Loyalty abilities share theirs. */
function usesOf(ability: ActivatedAbility, index: number): readonly string[] {
  if (isLoyaltyAbility(ability)) return ['loyalty ability'];
  const times = ability.onlyOnce ? 1 : ability.timesPerTurn;
  return times ? Array.from({ length: times }, (_, use) => `use ${use} of ability ${index}`) : UNLIMITED;
}

const UNLIMITED: readonly string[] = [];

export function usesLeft(game: Game, source: ObjectId, ability: ActivatedAbility, index: number): number {
  const uses = usesOf(ability, index);
  return uses === UNLIMITED ? Number.POSITIVE_INFINITY : uses.filter((use) => !isMarked(game, source, use)).length;
}

export function countActivation(game: Game, source: ObjectId, ability: ActivatedAbility, index: number): void {
  for (const use of usesOf(ability, index)) {
    if (isMarked(game, source, use)) continue;
    mark(game, source, use, !ability.onlyOnce);
    return;
  }
}
