import type { Draft } from '../run/run.ts';
import { Aspect } from './aspects.ts';
import { copyObject, copyPlayer } from './copies.ts';
import type { Game } from './game.ts';
import { type EntityId, type ObjectId, type PlayerId, slotOf } from './ids.ts';
import type { Departed, GameObject, Memory, Player } from './state.ts';

/** It is in the game, and has not changed zones since this id was its own. */
export function exists(game: Game, id: ObjectId): boolean {
  const object = game.state.objects[slotOf(id)];
  return object !== undefined && object.id === id && object.zone !== 'none';
}

export const isPermanent = (game: Game, id: EntityId): boolean =>
  exists(game, id) && objectAt(game, id).zone === 'battlefield';

/** The object as it is, or as it last was. Cards in hidden zones leave no record, and read as they are now. */
export function objectAt(game: Game, id: ObjectId): GameObject {
  const object = game.state.objects[slotOf(id)];
  if (!object) throw new RangeError(`There is no object ${id}`);
  return object.id === id ? object : (lastKnown(game, id)?.object ?? object);
}

export const lastKnown = (game: Game, id: ObjectId): Departed | undefined =>
  game.state.departed.findLast((departed) => departed.object.id === id);

export function playerAt(game: Game, id: PlayerId): Player {
  const player = game.state.players[id];
  if (!player) throw new RangeError(`There is no player ${id}`);
  return player;
}

/** The one place where `objects` is written. */
function store(game: Game, object: GameObject): void {
  if (!game.ownsObjects) {
    game.state.objects = game.state.objects.slice();
    game.ownsObjects = true;
  }
  (game.state.objects as GameObject[])[slotOf(object.id)] = object;
}

export function writeObject(game: Game, object: GameObject): void {
  const old = game.state.objects[slotOf(object.id)];
  if (isOnTheBoard(game, object) || (old && isOnTheBoard(game, old))) game.board = null;
  else touch(game, Aspect.otherZones);
  store(game, object);
}

const isOnTheBoard = ({ board, state }: Game, { id, zone }: GameObject): boolean =>
  board !== null && (zone === 'battlefield' || state.sources.includes(id) || board.changed?.has(id) === true);

/** Has the board look again at what it has read of this aspect of the game. */
export function touch(game: Game, aspect: number): void {
  game.touched |= aspect;
}

export function setTapped(game: Game, id: ObjectId, tapped: boolean): void {
  const object = copyObject(objectAt(game, id));
  object.tapped = tapped;
  store(game, object);
  touch(game, Aspect.tapped);
}

export function setDamage(game: Game, id: ObjectId, damage: number): void {
  const object = copyObject(objectAt(game, id));
  object.damage = damage;
  store(game, object);
  touch(game, Aspect.other);
}

export function setObject(game: Game, id: ObjectId, patch: Partial<GameObject>): void {
  writeObject(game, Object.assign(copyObject(objectAt(game, id)), patch));
}

export function remember(game: Game, id: ObjectId, patch: Memory): void {
  if (game.state.objects[slotOf(id)]?.id !== id) return;
  setObject(game, id, { memory: { ...objectAt(game, id).memory, ...patch } });
}

export function setPlayer(game: Game, id: PlayerId, patch: Partial<Player>): void {
  Object.assign(draftPlayer(game, id), patch);
}

/** Puts a copy in the player's place, to be written to at once. */
export function draftPlayer(game: Game, id: PlayerId): Draft<Player> {
  const players = game.state.players.slice();
  const draft = copyPlayer(playerAt(game, id));
  players[id] = draft;
  game.state.players = players;
  return draft;
}

export const takeTimestamp = (game: Game): number => game.state.timestamp++;

export const NO_COUNTERS = {};
export const NO_MEMORY: Memory = {};

export const NEW_PLAYER: Player = {
  library: [],
  hand: [],
  graveyard: [],
  exile: [],
  command: [],
  pool: [],
  counters: NO_COUNTERS,
  landsPlayed: 0,
  turnBegan: 0,
  turnBeforeBegan: 0,
  attacks: [],
  doomed: null,
  emptiedBy: null,
  startingLands: [],
  opening: null,
};

const NO_IDS: readonly ObjectId[] = [];

/** Now, or as it left the battlefield. */
export function attachmentsOf(game: Game, id: ObjectId): readonly ObjectId[] {
  if (!exists(game, id)) return lastKnown(game, id)?.attachments ?? NO_IDS;
  if (objectAt(game, id).zone !== 'battlefield') return NO_IDS;
  return game.state.battlefield.filter((each) => objectAt(game, each).attachedTo === id);
}
