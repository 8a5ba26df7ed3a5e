import type { Card } from '../cards/card.ts';
import type { Zone } from '../cards/terms.ts';
import { SetupError } from '../table/setup-error.ts';
import type { Game } from './game.ts';
import type { ObjectId, PlayerId } from './ids.ts';
import { exists, objectAt, setObject } from './objects.ts';
import { printedFace, withLandAbilities } from './printed.ts';
import type { CardPlacement, CardSetup } from './setup.ts';
import { createObject, renew, setZoneList, zoneList } from './zones.ts';

/** Puts cards where a set-up has them, with no event. A library is listed from the top. Attaching is the caller's. */
export function placeCards(game: Game, player: PlayerId, zone: Zone, entries: readonly CardSetup[]): ObjectId[] {
  const below = zoneList(game, zone, player);
  const ids = entries.map((entry) =>
    placeCard(game, player, zone, typeof entry === 'string' ? { card: entry } : entry),
  );
  const placed = ids.filter((id) => exists(game, id));
  setZoneList(game, zone, player, [...below, ...(zone === 'library' ? placed.reverse() : placed)]);
  return ids;
}

function placeCard(game: Game, player: PlayerId, zone: Zone, placement: CardPlacement): ObjectId {
  const { card, token, label = null } = placement;
  const owner = zone === 'battlefield' ? (placement.owner ?? player) : player;
  if (owner !== player && !game.state.order.includes(owner))
    throw new SetupError(`The owner of ${JSON.stringify(card)} is not at its table`);
  const found = typeof card === 'string' ? findCard(game, card) : null;
  const face = zone === 'battlefield' && found ? (placement.face ?? found.face ?? undefined) : undefined;
  const printed = found ? found.card.faces[face ?? 0] : card;
  if (typeof printed !== 'object') throw new SetupError(`${found?.card.name} has no face ${face}`);
  const made =
    found && !token
      ? createObject(game, { kind: 'card', owner, is: found.card.name, label })
      : createObject(game, { kind: 'token', owner, is: withLandAbilities(printed), label });
  const { id } = renew(game, made, zone, player, face === undefined ? undefined : { face });
  if (zone === 'battlefield' || zone === 'command' || Object.keys(placement).length > 1) setStatus(game, id, placement);
  return id;
}

function findCard(game: Game, name: string): { card: Card; face: number | null } {
  const card = game.cards.get(name);
  if (card) return { card, face: null };
  const match = game.cards.find(name);
  if (match.kind === 'found') return match;
  const others = match.kind === 'ambiguous' ? match.candidates : match.suggestions;
  throw new SetupError(
    `No single card is named "${name}".${others.length > 0 ? ` Did you mean ${others.join(' or ')}?` : ''}`,
  );
}

function setStatus(game: Game, id: ObjectId, placement: CardPlacement): void {
  const { tapped = false, faceDown = false, damage = 0, summoningSick, chosen } = placement;
  const object = objectAt(game, id);
  // 903.6
  const timesCast = placement.timesCast ?? (object.zone === 'command' ? 0 : undefined);
  const { loyalty, defense } = printedFace(game, { ...object, faceDown });
  const printed = object.zone === 'battlefield' ? { loyalty, defense } : {};
  const counters = Object.entries({ ...printed, ...placement.counters }).filter((entry): entry is [string, number] =>
    Boolean(entry[1]),
  );
  setObject(game, id, {
    tapped,
    faceDown,
    damage,
    counters: counters.length > 0 ? Object.fromEntries(counters) : object.counters,
    heldSince: summoningSick ? object.timestamp : -1,
    memory: chosen || timesCast !== undefined ? { ...chosen, timesCast } : object.memory,
  });
}
