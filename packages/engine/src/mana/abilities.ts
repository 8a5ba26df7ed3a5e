import type { Ability, ActivatedAbility, TriggeredAbility } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { Cost } from '../cards/costs.ts';
import type { Effect, Effects } from '../cards/effects.ts';
import { activationRefusal, usesLeft } from '../casting/activation.ts';
import { boardOf } from '../layers/board.ts';
import { characteristicsOf, controllerOf, permanentsOf } from '../layers/characteristics.ts';
import type { AbilityOf } from '../run/questions.ts';
import { holds } from '../select/amounts.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { cached } from './cached.ts';

/** 605.1, under which an activated ability that moves a card to or from a library is none. */
export const isManaAbility = cached((ability: ActivatedAbility | TriggeredAbility): boolean => {
  const scripts = 'modes' in ability.body ? ability.body.modes : [ability.body];
  const effects = scripts.flatMap((script) => allEffects(script.effects));
  if (scripts.some((script) => script.targets?.length) || !effects.some(({ kind }) => kind === 'addMana')) return false;
  if (ability.kind === 'triggered') return ability.on.every(({ type }) => type === 'tappedForMana' || type === 'mana');
  if (ability.special || ability.cost.some(({ kind }) => kind === 'loyalty')) return false;
  return !ability.cost.some(costMovesLibraryCard) && !effects.some(movesLibraryCard);
});

/** With those inside of others. A delayed or reflexive trigger is an ability of its own. */
export function allEffects(effects: Effects = []): Effect[] {
  return effects.flatMap((effect) => [
    effect,
    ...allEffects('yes' in effect ? effect.yes : []),
    ...allEffects('no' in effect ? effect.no : []),
    ...allEffects('effects' in effect ? effect.effects : []),
  ]);
}

const namesLibrary = (words: unknown): boolean => /"zone":"library"|"kind":"top"/.test(JSON.stringify(words));

const costMovesLibraryCard = (cost: Cost): boolean =>
  cost.kind === 'mill' ||
  (cost.kind === 'deed' && allEffects(cost.effects).some(movesLibraryCard)) ||
  (cost.kind === 'objects' && cost.action !== 'reveal' && namesLibrary(cost.filter));

function movesLibraryCard(effect: Effect): boolean {
  switch (effect.kind) {
    case 'draw':
    case 'mill':
    case 'surveil':
      return true;
    case 'move':
      return effect.to === 'library' || namesLibrary(effect.what);
    case 'choose':
      return namesLibrary(effect.among);
    case 'pay':
      return effect.costs.flat().some(costMovesLibraryCard);
    default:
      return false;
  }
}

export interface ManaAbility {
  readonly ability: ActivatedAbility;
  /** Among the face's activated abilities. */
  readonly index: number;
}

const manaAbilitiesAmong = cached((abilities: readonly Ability[]): readonly ManaAbility[] =>
  abilities
    .filter((ability) => ability.kind === 'activated')
    .map((ability, index) => ({ ability, index }))
    .filter(({ ability }) => isManaAbility(ability)),
);

/** The layers make new faces all the time, but mostly leave them their list of abilities. */
export const manaAbilitiesOn = (face: Face): readonly ManaAbility[] => manaAbilitiesAmong(face.abilities);

/** The player's permanents, and those of their cards elsewhere that have any ability to activate there. */
export function possibleSourcesOf(game: Game, player: PlayerId): ObjectId[] {
  const ids = permanentsOf(game, player);
  for (const id of boardOf(game).usable) {
    if (objectAt(game, id).zone !== 'battlefield' && controllerOf(game, id) === player) ids.push(id);
  }
  return ids;
}

/** Those that can be activated now, whether or not their costs can then be paid. */
export function manaAbilitiesOf(game: Game, player: PlayerId): AbilityOf[] {
  return possibleSourcesOf(game, player).flatMap((source) =>
    manaAbilitiesOn(characteristicsOf(game, source))
      .filter(({ index }) => !activationRefusal(game, player, source, index))
      .map(({ index }) => ({ source, ability: index })),
  );
}

export const isDeed = (cost: Cost): boolean => cost.kind === 'deed';

export const canDoDeeds = (game: Game, { cost }: ActivatedAbility, scope: Scope): boolean =>
  cost.every((each) => each.kind !== 'deed' || holds(game, each.condition, scope));

/** How often one payment may count on it. The search can't tell what a deed uses up, so it does each once. */
export const usesAtOnce = (game: Game, source: ObjectId, { ability, index }: ManaAbility): number =>
  ability.cost.some(isDeed) ? 1 : usesLeft(game, source, ability, index);
