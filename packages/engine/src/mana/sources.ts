import { activationRefusal } from '../casting/activation.ts';
import { mayRepriceManaAbilities } from '../casting/mana-price.ts';
import { type Board, boardOf } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { scopeOf } from '../select/scope.ts';
import { fork, type Game } from '../state/game.ts';
import { type ObjectId, type PlayerId, slotOf } from '../state/ids.ts';
import type { GameState } from '../state/state.ts';
import { canDoDeeds, isDeed, manaAbilitiesOn, possibleSourcesOf } from './abilities.ts';
import { type Kit, kitOf } from './kits.ts';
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
  const triggers = manaTriggersOf(game);
  const sources: { kit: Kit; ids: ObjectId[] }[] = [];
  const mayBeRepriced = mayRepriceManaAbilities(game);
  let isConditional = mayBeRepriced;
  for (const id of ids) {
    const face = characteristicsOf(game, id);
    let usable = 0;
    let bit = 1;
    for (const { ability, index } of manaAbilitiesOn(face)) {
      if (ability.condition || ability.sorcerySpeed || ability.cost.some(isDeed)) isConditional = true;
      if (
        !ability.instantSpeed &&
        !activationRefusal(game, player, id, index) &&
        canDoDeeds(game, ability, scopeOf(player, id))
      )
        usable |= bit;
      bit <<= 1;
    }
    if (usable === 0) continue;
    const kit = kitOf(game, player, id, face, usable, triggers, mayBeRepriced);
    if (kit.serial === 0) isConditional = true;
    const alike = sources.find((source) => source.kit === kit);
    if (alike) alike.ids.push(id);
    else sources.push({ kit, ids: [id] });
  }
  return { sources, isConditional };
}
