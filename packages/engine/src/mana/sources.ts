import { activationRefusal } from '../casting/activation.ts';
import { type Board, boardOf } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import type { GameState } from '../state/state.ts';
import { canDoDeeds, isDeed, manaAbilitiesOn, possibleSourcesOf } from './abilities.ts';
import { type Kit, kitOf } from './kits.ts';
import { manaTriggersOf } from './yields.ts';

/** Objects that can do the same for mana right now: three untapped Mountains. */
export interface Source {
  readonly kit: Kit;
  readonly ids: readonly ObjectId[];
}

interface Surveyed extends Pick<GameState, 'objects' | 'players'> {
  readonly board: Board;
  readonly sources: readonly Source[];
}

/** The latest answer by player, since the same is asked for each card in their hand and in each idle step. */
const latest: (Surveyed | undefined)[] = [];

export function sourcesOf(game: Game, player: PlayerId): readonly Source[] {
  const { objects, players } = game.state;
  const board = boardOf(game);
  const last = latest[player];
  if (last?.objects === objects && last.board === board && last.players === players) return last.sources;
  const { sources, isConditional } = survey(game, player);
  // A board lasts only while nothing changes, except the empty one, which vouches for no condition or amount.
  if (board.basis || !isConditional) {
    // As after a fork, the next write must copy the objects, so that it shows.
    game.ownsObjects = false;
    latest[player] = { board, objects, players, sources };
  }
  return sources;
}

function survey(game: Game, player: PlayerId): { sources: Source[]; isConditional: boolean } {
  const triggers = manaTriggersOf(game);
  const sources: { kit: Kit; ids: ObjectId[] }[] = [];
  let isConditional = false;
  for (const id of possibleSourcesOf(game, player)) {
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
    const kit = kitOf(game, player, id, face, usable, triggers);
    if (kit.serial === 0) isConditional = true;
    const alike = sources.find((source) => source.kit === kit);
    if (alike) alike.ids.push(id);
    else sources.push({ kit, ids: [id] });
  }
  return { sources, isConditional };
}
