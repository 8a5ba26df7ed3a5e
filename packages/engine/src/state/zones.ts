import type { Face } from '../cards/card.ts';
import type { Zone } from '../cards/terms.ts';
import type { Arrival } from './events.ts';
import type { Game } from './game.ts';
import { nextGeneration, type ObjectId, type PlayerId, SLOTS, slotOf } from './ids.ts';
import { draftPlayer, NO_COUNTERS, NO_MEMORY, objectAt, playerAt, takeTimestamp, writeObject } from './objects.ts';
import { printedFace, worksIn } from './printed.ts';
import type { GameObject, Memory } from './state.ts';

type Identity = Pick<GameObject, 'id' | 'serial' | 'label' | 'kind' | 'card' | 'copied' | 'owner'>;

export interface NewObject {
  readonly kind: GameObject['kind'];
  readonly owner: PlayerId;
  /** A card's key, or the characteristics of what is no card. */
  readonly is: string | Face;
  readonly label?: string | null;
}

/** Makes an object outside the game, from where a move or `relocate` brings it in. */
export function createObject(game: Game, { kind, owner, is, label = null }: NewObject): ObjectId {
  const { state } = game;
  const vacant = state.vacant.at(-1);
  if (vacant !== undefined) state.vacant = state.vacant.slice(0, -1);
  else if (state.objects.length === SLOTS) throw new RangeError(`A table can hold at most ${SLOTS} objects`);
  const id = nextGeneration(vacant === undefined ? state.objects.length : (state.objects[vacant] as GameObject).id);
  const [card, copied] = typeof is === 'string' ? [is, null] : [null, is];
  const identity = { id, serial: state.serial++, label, kind, card, copied, owner };
  writeObject(game, newObject(identity, id, 'none', owner, 0, NO_ARRIVAL, NO_MEMORY));
  return id;
}

const NO_ARRIVAL: Arrival = {};

/**
 * Makes the new object of 400.7, with no event and no last known information: rules go through `move`.
 * What is no card ceases to exist as it leaves the battlefield or the stack, for nothing can happen to it before 704.5d.
 */
export function relocate(game: Game, id: ObjectId, to: Zone, controller?: PlayerId, arrival = NO_ARRIVAL): ObjectId {
  takeOut(game, objectAt(game, id));
  const object = renew(game, id, to, controller, arrival);
  if (object.zone !== 'none') {
    const list = zoneList(game, to, object.owner);
    setZoneList(game, to, object.owner, arrival.bottom ? [object.id, ...list] : [...list, object.id]);
  }
  return object.id;
}

/** The part of `relocate` that leaves the zones' lists to the caller. */
export function renew(game: Game, id: ObjectId, to: Zone, controller?: PlayerId, arrival = NO_ARRIVAL): GameObject {
  const old = objectAt(game, id);
  const shared = to === 'battlefield' || to === 'stack';
  const ceases = old.kind !== 'card' && !shared && !(old.kind === 'emblem' && to === 'command');
  const object = newObject(
    old,
    nextGeneration(id),
    ceases ? 'none' : to,
    shared ? (controller ?? old.owner) : old.owner,
    takeTimestamp(game),
    arrival,
    carriedOver(old, to),
  );
  writeObject(game, object);
  if (object.memory.timesCast !== undefined && (to === 'graveyard' || to === 'exile'))
    game.state.fallen = [...game.state.fallen, object.id];
  if (ceases) game.state.vacant = [...game.state.vacant, slotOf(id)];
  else if (to !== 'none') indexSource(game, object);
  return object;
}

function newObject(
  { serial, label, kind, card, copied, owner }: Identity,
  id: ObjectId,
  zone: Zone,
  controller: PlayerId,
  timestamp: number,
  arrival: Arrival,
  memory: Memory,
): GameObject {
  return {
    id,
    serial,
    label,
    // 608.3f
    kind: kind === 'copy' && zone === 'battlefield' ? 'token' : kind,
    card,
    face: arrival.face ?? null,
    copied: arrival.copied ?? (card === null ? copied : null),
    owner,
    controller,
    zone,
    timestamp,
    tapped: arrival.tapped ?? false,
    faceDown: arrival.faceDown !== undefined,
    damage: 0,
    counters: NO_COUNTERS,
    attachedTo: arrival.attachedTo ?? null,
    heldBy: controller,
    heldSince: timestamp,
    memory: arrival.faceDown ? { ...memory, faceDownBy: arrival.faceDown } : memory,
    spell: null,
  };
}

/** A permanent knows how it was cast (400.7d) and what was chosen as it entered. A commander keeps its count (903.8). */
function carriedOver({ memory, zone }: GameObject, to: Zone): Memory {
  if (memory === NO_MEMORY || (to === 'battlefield' && zone !== 'battlefield')) return memory;
  return memory.timesCast === undefined ? NO_MEMORY : { timesCast: memory.timesCast };
}

/** Each zone is named, because V8 is slow to look up a key that varies. */
export function zoneList(game: Game, zone: Zone, player: PlayerId): readonly ObjectId[] {
  switch (zone) {
    case 'none':
      return [];
    case 'battlefield':
      return game.state.battlefield;
    case 'stack':
      return game.state.stack;
    case 'hand':
      return playerAt(game, player).hand;
    case 'library':
      return playerAt(game, player).library;
    default:
      return playerAt(game, player)[zone];
  }
}

export function setZoneList(game: Game, zone: Zone, player: PlayerId, list: readonly ObjectId[]): void {
  if (zone === 'battlefield') game.state.battlefield = list;
  else if (zone === 'stack') game.state.stack = list;
  else if (zone === 'hand') draftPlayer(game, player).hand = list;
  else if (zone === 'library') draftPlayer(game, player).library = list;
  else if (zone !== 'none') draftPlayer(game, player)[zone] = list;
}

function takeOut(game: Game, { id, zone, owner }: GameObject): void {
  if (zone === 'none') return;
  setZoneList(game, zone, owner, without(zoneList(game, zone, owner), id));
  game.state.sources = without(game.state.sources, id);
}

/** Lists the object in `sources` if it belongs there. Call it again when its face changes. */
export function indexSource(game: Game, object: GameObject): void {
  // A face-down permanent may have the special action of turning it up.
  const works = object.faceDown || printedFace(game, object).abilities.some((ability) => worksIn(ability, object.zone));
  if (works && !game.state.sources.includes(object.id)) game.state.sources = [...game.state.sources, object.id];
}

export function without<Item>(list: readonly Item[], item: Item): readonly Item[] {
  const index = list.lastIndexOf(item);
  return index < 0 ? list : list.toSpliced(index, 1);
}
