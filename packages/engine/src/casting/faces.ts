import type { Face } from '../cards/card.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { fork, type Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt, setObject } from '../state/objects.ts';
import { cardNamed } from '../state/printed.ts';
import { indexSource } from '../state/zones.ts';

const FRONT = [0];
const BOTH = [0, 1];

/** The faces that a player can choose between in casting or playing a card (709.3, 712.11b, 715.3). */
export function castableFaces(game: Game, id: ObjectId): readonly number[] {
  const { card } = objectAt(game, id);
  const layout = card === null ? 'normal' : cardNamed(game, card).layout;
  return layout === 'normal' || layout === 'transform' ? FRONT : BOTH;
}

/** The game as it would be with that face of the card up, where the card is now (601.3e). */
export function withFaceUp(game: Game, id: ObjectId, face: number): Game {
  if (castableFaces(game, id) === FRONT) return game;
  const trial = fork(game);
  setObject(trial, id, { face });
  indexSource(trial, objectAt(trial, id));
  return trial;
}

export const faceOf = (game: Game, id: ObjectId, face: number): Face =>
  characteristicsOf(withFaceUp(game, id, face), id);
