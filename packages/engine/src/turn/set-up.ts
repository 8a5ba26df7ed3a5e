import { MANA_TYPES, type ManaType, PLAYER_ZONES, STEPS, type Zone } from '../cards/terms.ts';
import { applyHouseRules } from '../effects/emblems.ts';
import { executeNow } from '../effects/execute.ts';
import { radiation } from '../keywords/radiation.ts';
import { hasType } from '../layers/characteristics.ts';
import { placeStartingLands } from '../lifecycle/starting-lands.ts';
import { isManaSymbols, parseMana } from '../mana/symbols.ts';
import { startRun } from '../run/run.ts';
import { scopeOf } from '../select/scope.ts';
import { fork, type Game } from '../state/game.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';
import { NEW_PLAYER, objectAt, remember, setObject, setPlayer } from '../state/objects.ts';
import { placeCards } from '../state/placement.ts';
import type { CardSetup, GameSetup, PlayerSetup } from '../state/setup.ts';
import type { GameState, Mana } from '../state/state.ts';
import { createTableState, playerAfter, SetupError } from '../table/index.ts';
import { takeStock } from './stock.ts';

const ZONE_OF = new Map<string, Zone>([
  ...PLAYER_ZONES.map((zone) => [zone, zone] as const),
  ['battlefield', 'battlefield'],
  ['deck', 'library'],
]);

/** One table as its set-up has it. Nothing triggers. */
export function setUpTable(
  setup: GameSetup,
  table: number,
  surroundings: Pick<Game, 'cards' | 'prints' | 'settings'>,
): Game {
  const state = emptyTable(setup, table);
  const game = fork({
    ...startRun(state, surroundings.settings),
    ...surroundings,
    board: null,
    basis: null,
    touched: 0,
  } as Game);
  const placed = state.order.flatMap((player) => placePlayer(game, player, setup.players[player] as PlayerSetup));
  for (const [id, entry] of placed) {
    if (typeof entry !== 'string' && entry.attachedTo !== undefined)
      setObject(game, id, { attachedTo: hostNamed(game, entry.attachedTo) });
  }
  for (const player of state.order) applyHouseRules(game, player);
  takeStock(game);
  for (const id of game.state.battlefield) {
    const { heldBy, heldSince, controller } = objectAt(game, id);
    if (heldBy !== controller && heldSince >= 0) setObject(game, id, { heldSince: -1 });
    if (hasType(game, id, 'battle')) remember(game, id, { protector: playerAfter(state, heldBy) });
  }
  return game;
}

function emptyTable(setup: GameSetup, table: number): GameState {
  const seated = createTableState(setup, table);
  const { player = seated.order[0] as PlayerId, step = 'main1' } = (table === 0 && setup.turn) || {};
  if (!seated.order.includes(player))
    throw new SetupError('The player whose turn it is must sit at the first table', ['turn', 'player']);
  if (STEPS.indexOf(step) < 1) throw new SetupError(`Nobody has priority in a step named "${step}"`, ['turn', 'step']);
  const startsFromDecks = setup.players.some(({ deck }) => deck);
  return {
    ...seated,
    turn: startsFromDecks ? seated.turn : { number: 1, player, kind: 'normal', buildUp: 0 },
    objects: [],
    vacant: [],
    players: seated.seats.map(() => NEW_PLAYER),
    battlefield: [],
    phasedOut: [],
    fallen: [],
    stack: [],
    houseRules: setup.houseRules ?? [],
    sources: [],
    effects: [],
    triggers: [],
    departed: [],
    history: [],
    lastTurn: [],
    lastSharedTurn: null,
    frames: [],
    step,
    agenda: step === 'cleanup' ? ['cleanup'] : STEPS.slice(STEPS.indexOf(step) + 1),
    priority: null,
    combat: null,
    chain: null,
    timestamp: 1,
    serial: 0,
  };
}

function placePlayer(game: Game, player: PlayerId, setup: PlayerSetup): (readonly [ObjectId, CardSetup])[] {
  const placed: (readonly [ObjectId, CardSetup])[] = [];
  if (!setup.startingLands) placeStartingLands(game, player, undefined);
  for (const [key, value] of Object.entries(setup)) {
    const zone = ZONE_OF.get(key);
    if (!value || !(zone || key === 'startingLands')) continue;
    const entries = value as readonly CardSetup[];
    const ids = zone ? placeCards(game, player, zone, entries) : placeStartingLands(game, player, entries);
    if (zone !== 'library') for (const [index, id] of ids.entries()) placed.push([id, entries[index] as CardSetup]);
  }
  if (setup.pool || setup.counters)
    setPlayer(game, player, { pool: poolOf(setup.pool ?? '', player), counters: setup.counters ?? {} });
  if (setup.counters?.rad) executeNow(game, [radiation('you')], scopeOf(player, player));
  return placed;
}

function poolOf(text: string, player: PlayerId): Mana[] {
  const mana = isManaSymbols(text) ? parseMana(text) : null;
  if (!mana || mana.generic > 0 || !mana.symbols.every((symbol) => MANA_TYPES.includes(symbol as ManaType))) {
    throw new SetupError(`A mana pool holds only {W}, {U}, {B}, {R}, {G} and {C}, not "${text}"`, [
      'players',
      player,
      'pool',
    ]);
  }
  return mana.symbols.map((type) => ({ type: type as ManaType, source: null, snow: false, only: null }));
}

function hostNamed(game: Game, host: PlayerId | string): EntityId {
  const found =
    typeof host === 'string'
      ? game.state.objects.find(({ label }) => label === host)?.id
      : game.state.order.find((id) => id === host);
  if (found === undefined) throw new SetupError(`There is no ${JSON.stringify(host)} at this table to attach to`);
  return found;
}
