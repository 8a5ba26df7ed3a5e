import { BASIC_LAND_TYPES } from '../cards/terms.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, remember, setPlayer } from '../state/objects.ts';
import { placeCards } from '../state/placement.ts';
import type { CardSetup } from '../state/setup.ts';
import { SetupError } from '../table/setup-error.ts';

export const DEFAULT_STARTING_LANDS: readonly CardSetup[] = Object.keys(BASIC_LAND_TYPES);

/** E1. Other formats have none. */
export function placeStartingLands(
  game: Game,
  player: PlayerId,
  entries: readonly CardSetup[] | undefined,
): ObjectId[] {
  if (game.state.format.name !== 'endless') {
    if (!entries) return [];
    throw new SetupError('Only the endless format has starting lands (E1)', ['players', player, 'startingLands']);
  }
  const lands = placeCards(game, player, 'battlefield', entries ?? DEFAULT_STARTING_LANDS);
  adoptStartingLands(game, player, lands);
  for (const land of lands) remember(game, land, { startingLand: true });
  return lands;
}

/** These very cards return at each re-entry (E6). */
export function adoptStartingLands(game: Game, player: PlayerId, lands: readonly ObjectId[]): void {
  setPlayer(game, player, { startingLands: lands.map((land) => objectAt(game, land).serial) });
}
