import type { RulesKeyword } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { CardType } from '../cards/terms.ts';
import { manaValue, parseMana } from '../mana/symbols.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer, type ObjectId, type PlayerId, slotOf } from '../state/ids.ts';
import { lastKnown, NO_COUNTERS, objectAt, playerAt } from '../state/objects.ts';
import { cardNamed, printedFace } from '../state/printed.ts';
import type { GameObject } from '../state/state.ts';
import { boardOf } from './board.ts';
import { asInLibrary } from './changes.ts';
import { withCounters } from './counters.ts';
import type { Applied } from './layers.ts';

/** What an object is, after all layers. For one that has moved on, what it last was. */
export function characteristicsOf(game: Game, id: ObjectId): Face {
  const object = game.state.objects[slotOf(id)];
  if (object?.id === id) return faceNow(game, object, id);
  return lastKnown(game, id)?.characteristics ?? faceNow(game, objectAt(game, id), id);
}

function faceNow(game: Game, object: GameObject, id: ObjectId): Face {
  const changed = boardOf(game).changed?.get(id);
  if (changed) return changed.face;
  const printed = printedFace(game, object);
  if (object.zone === 'library') return asInLibrary(game, id, printed);
  return object.counters === NO_COUNTERS ? printed : withCounters(printed, object.counters);
}

/** A card that has no controller answers with its owner (108.4a), and a player with themselves. */
export function controllerOf(game: Game, id: EntityId): PlayerId {
  if (isPlayer(id)) return id;
  const object = game.state.objects[slotOf(id)];
  if (object?.id !== id) return lastKnown(game, id)?.controller ?? objectAt(game, id).owner;
  return boardOf(game).changed?.get(id)?.controller ?? object.controller;
}

/** What a copy of it gets (707.2): the printed values, or those of what it is a copy of. */
export function copiableValuesOf(game: Game, id: ObjectId): Face {
  const departed = game.state.objects[slotOf(id)]?.id === id ? undefined : lastKnown(game, id);
  if (departed) return departed.copiable;
  const copying = effectsBehind(game, id).findLast(({ layer }) => layer === '1');
  return copying?.result ?? printedFace(game, objectAt(game, id));
}

/** The continuous effects behind an object's characteristics, in the order in which they applied. */
export const effectsBehind = (game: Game, id: ObjectId): readonly Applied[] =>
  boardOf(game).changed?.get(id)?.applied ?? [];

export const hasType = (game: Game, id: ObjectId, type: CardType): boolean =>
  characteristicsOf(game, id).types.includes(type);

export function hasKeyword(game: Game, id: ObjectId, keyword: string): boolean {
  for (const ability of characteristicsOf(game, id).abilities) if (ability.keyword === keyword) return true;
  return false;
}

/** The sum of the numbers of all its instances of a keyword such as toxic. */
export function keywordValue(game: Game, id: ObjectId, keyword: RulesKeyword): number {
  let total = 0;
  for (const ability of characteristicsOf(game, id).abilities)
    if (ability.kind === 'keyword' && ability.keyword === keyword) total += ability.value ?? 0;
  return total;
}

/** 302.6. */
export function isSummoningSick(game: Game, id: ObjectId): boolean {
  const { heldBy, heldSince } = objectAt(game, id);
  const controller = controllerOf(game, id);
  const isNew = heldBy !== controller || heldSince >= playerAt(game, controller).turnBegan;
  return isNew && hasType(game, id, 'creature') && !hasKeyword(game, id, 'haste');
}

/** X counts only on the stack (202.3e), and a transformed card keeps the value of its front (712.8e). */
export function manaValueOf(game: Game, id: ObjectId): number {
  const { card, face, copied, zone, memory } = objectAt(game, id);
  const front = card !== null && face && !copied ? cardNamed(game, card) : null;
  const { manaCost } = front?.layout === 'transform' ? front.faces[0] : characteristicsOf(game, id);
  return manaCost === null ? 0 : manaValue(parseMana(manaCost), zone === 'stack' ? memory.x : 0);
}

export const permanentsOf = (game: Game, player: PlayerId): ObjectId[] =>
  game.state.battlefield.filter((id) => controllerOf(game, id) === player);
