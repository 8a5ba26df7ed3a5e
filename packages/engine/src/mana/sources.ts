import { activationRefusal } from '../casting/activation.ts';
import { mayRepriceManaAbilities } from '../casting/mana-price.ts';
import { type Board, boardOf } from '../layers/board.ts';
import { characteristicsOf, controllerOf } from '../layers/characteristics.ts';
import { keptWithObject } from '../layers/kept.ts';
import { scopeOf } from '../select/scope.ts';
import { fork, type Game } from '../state/game.ts';
import { type ObjectId, type PlayerId, slotOf } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { GameState } from '../state/state.ts';
import type { ManaAbility } from './abilities.ts';
import { canDoDeeds, isDeed, manaAbilitiesOn, possibleSourcesOf } from './abilities.ts';
import { type Kit, kitOf } from './kits.ts';
import type { ManaTrigger } from './yields.ts';
import { manaTriggersOf } from './yields.ts';

/** Objects that can do the same for mana right now: three untapped Mountains. */
export interface Source {
  readonly kit: Kit;
  readonly ids: readonly ObjectId[];
}

interface Surveyed {
  readonly state: GameState;
  readonly board: Board;
  /** The objects that were looked at. */
  readonly seen: readonly ObjectId[];
  readonly sources: readonly Source[];
  /** It depends on more than the objects and the board. */
  readonly isConditional: boolean;
}

/** The latest answer by player, since the same is asked for each card in their hand and in each idle step. */
const latest: (Surveyed | undefined)[] = [];

export function sourcesOf(game: Game, player: PlayerId): readonly Source[] {
  const board = boardOf(game);
  const last = latest[player];
  if (last?.board === board && stillHolds(last, game.state)) return last.sources;
  const seen = possibleSourcesOf(game, player);
  const { sources, isConditional } = survey(game, player, seen);
  latest[player] = { state: fork(game).state, board, seen, sources, isConditional };
  return sources;
}

const CONDITIONS = ['objects', 'players', 'history', 'step', 'seats', 'combat'] as const;

function stillHolds({ state: then, seen, isConditional }: Surveyed, now: GameState): boolean {
  if (then.battlefield !== now.battlefield || then.turn !== now.turn) return false;
  if (!isConditional)
    return then.objects === now.objects || seen.every((id) => then.objects[slotOf(id)] === now.objects[slotOf(id)]);
  return CONDITIONS.every((key) => then[key] === now[key]);
}

function survey(game: Game, player: PlayerId, ids: readonly ObjectId[]): { sources: Source[]; isConditional: boolean } {
  const board = boardOf(game);
  const triggers = manaTriggersOf(game);
  const sources: { kit: Kit; ids: ObjectId[] }[] = [];
  const mayBeRepriced = mayRepriceManaAbilities(game);
  const isUndisturbed =
    triggers.length === 0 && !mayBeRepriced && !board.rules.some(({ effect }) => effect.action === 'activate');
  let isConditional = mayBeRepriced;
  for (const id of ids) {
    let kit = isUndisturbed ? steadyKitOf(game, board, objectAt(game, id)) : undefined;
    if (kit === undefined) {
      kit = kitNow(game, player, id, triggers, mayBeRepriced);
      isConditional ||= kit?.serial === 0 || manaAbilitiesOn(characteristicsOf(game, id)).some(hasConditions);
    }
    if (!kit) continue;
    const alike = sources.find((source) => source.kit === kit);
    if (alike) alike.ids.push(id);
    else sources.push({ kit, ids: [id] });
  }
  return { sources, isConditional };
}

const hasConditions = ({ ability }: ManaAbility): boolean =>
  Boolean(ability.condition ?? ability.sorcerySpeed ?? ability.spellSpeed ?? ability.by) || ability.cost.some(isDeed);

/** `undefined` if more than the object bears on it. */
const steadyKitOf = keptWithObject((game, { id, memory }): Kit | null | undefined => {
  const face = characteristicsOf(game, id);
  const abilities = manaAbilitiesOn(face);
  if (abilities.length === 0) return null;
  if (face.types.includes('creature') || memory.marks || abilities.some(hasConditions)) return undefined;
  const kit = kitNow(game, controllerOf(game, id), id, [], false);
  return kit?.serial === 0 ? undefined : kit;
});

function kitNow(
  game: Game,
  player: PlayerId,
  id: ObjectId,
  triggers: readonly ManaTrigger[],
  mayBeRepriced: boolean,
): Kit | null {
  const face = characteristicsOf(game, id);
  let usable = 0;
  let bit = 1;
  for (const { ability, index } of manaAbilitiesOn(face)) {
    if (
      !ability.instantSpeed &&
      !activationRefusal(game, player, id, index) &&
      canDoDeeds(game, ability, scopeOf(player, id))
    )
      usable |= bit;
    bit <<= 1;
  }
  return usable === 0 ? null : kitOf(game, player, id, face, usable, triggers, mayBeRepriced);
}
