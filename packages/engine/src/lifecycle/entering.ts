import { applyHouseRules } from '../effects/emblems.ts';
import { refusal } from '../run/refusals.ts';
import { refuse } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import { type PlayerId, slotOf } from '../state/ids.ts';
import { NEW_PLAYER, playerAt, remember, setObject, setPlayer } from '../state/objects.ts';
import { placeCards } from '../state/placement.ts';
import type { CardPlacement, CardSetup, PlayerSetup } from '../state/setup.ts';
import type { GameObject } from '../state/state.ts';
import { relocate } from '../state/zones.ts';
import { SetupError } from '../table/setup-error.ts';
import { adoptStartingLands, DEFAULT_STARTING_LANDS } from './starting-lands.ts';

/** All that a player who is not in the game has. */
interface Belongings<Card = CardSetup> {
  readonly startingLands: readonly Card[];
  readonly deck: readonly Card[];
}

function belongingsOf(game: Game, player: PlayerId): Belongings<GameObject> {
  const serials = playerAt(game, player).startingLands ?? [];
  const cards = game.state.objects.filter(({ kind, owner }) => kind === 'card' && owner === player);
  cards.sort((a, b) => a.serial - b.serial);
  return {
    startingLands: cards.filter(({ serial }) => serials.includes(serial)),
    deck: cards.filter(({ serial }) => !serials.includes(serial)),
  };
}

/** E6. As at the start of a game, nothing sees these cards arrive. */
export function reEnter(game: Game, player: PlayerId): void {
  const { startingLands, deck } = belongingsOf(game, player);
  game.state.players = game.state.players.with(player, NEW_PLAYER);
  const lands = startingLands.map(({ id }) => relocate(game, id, 'battlefield'));
  adoptStartingLands(game, player, lands);
  for (const land of lands) remember(game, land, { startingLand: true });
  for (const { id } of deck) relocate(game, id, 'library');
  applyHouseRules(game, player);
}

/** E11. */
export function addPlayer(game: Game, player: PlayerId, setup: PlayerSetup | null): void {
  game.state.players = [...game.state.players, NEW_PLAYER];
  if (!setup) return;
  const { startingLands = DEFAULT_STARTING_LANDS, deck = [], library = [] } = setup;
  if (![startingLands, deck, library].every(isCardList)) refuse(refusal('malformed', ''));
  try {
    unpack(game, player, { startingLands, deck: [...deck, ...library] });
  } catch (error) {
    if (error instanceof SetupError) refuse(refusal('unknownCard', ''));
    throw error;
  }
}

const isCardList = (list: unknown): boolean =>
  Array.isArray(list) && list.every((entry) => typeof (entry?.card ?? entry) === 'string');

/** E7. The cards cease to exist at this table. */
export function pack(game: Game, player: PlayerId): Belongings {
  const { startingLands, deck } = belongingsOf(game, player);
  const cards = [...startingLands, ...deck];
  for (const { id } of cards) setObject(game, id, { kind: 'copy', label: null });
  game.state.vacant = [...game.state.vacant, ...cards.map(({ id }) => slotOf(id))];
  setPlayer(game, player, { startingLands: [] });
  return { startingLands: startingLands.map(packed), deck: deck.map(packed) };
}

const packed = ({ card, label }: GameObject): CardPlacement | string =>
  label === null ? (card as string) : { card: card as string, label };

/** The cards wait outside the game until their owner enters it. */
export function unpack(game: Game, player: PlayerId, belongings: unknown): void {
  const { startingLands, deck } = belongings as Belongings;
  placeCards(game, player, 'none', deck);
  adoptStartingLands(game, player, placeCards(game, player, 'none', startingLands));
}
