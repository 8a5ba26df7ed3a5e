import type { ActivatedAbility } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import { turnUpFor } from '../keywords/morph.ts';
import { boardOf } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { keptWithBoard } from '../layers/kept.ts';
import { fork, type Game } from '../state/game.ts';
import { BOTH_HALVES } from '../state/halves.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt, setObject } from '../state/objects.ts';
import { printedFace, printOf } from '../state/printed.ts';
import { indexSource } from '../state/zones.ts';

const FRONT = [0];
const INSET = [1];
const BOTH = [0, 1];
const OR_FUSED = [0, 1, BOTH_HALVES];

/** The faces that a player can choose between in casting or playing a card (709.3, 712.11b, 715.3). */
export function castableFaces(game: Game, id: ObjectId): readonly number[] {
  const object = objectAt(game, id);
  const { card, zone, face } = object;
  if (card === null) return FRONT;
  const { layout, faces } = printOf(game, object).card;
  // 722.3
  if (layout === 'prepare') return face ? INSET : FRONT;
  if (layout === 'normal' || layout === 'transform' || layout === 'flip') return FRONT;
  // 702.102a
  return zone === 'hand' && faces[0].abilities.some(({ keyword }) => keyword === 'fuse') ? OR_FUSED : BOTH;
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

/** The special actions of a face-down permanent: those that it would have face up (702.37e), and 701.40b. */
export function waysToTurnUp(game: Game, id: ObjectId): readonly ActivatedAbility[] {
  if (objectAt(game, id).zone !== 'battlefield') return [];
  const known = waysOn(boardOf(game));
  if (!known.has(id)) known.set(id, findWaysToTurnUp(game, id));
  return known.get(id) ?? [];
}

const waysOn = keptWithBoard(() => new Map<ObjectId, readonly ActivatedAbility[]>());

function findWaysToTurnUp(game: Game, id: ObjectId): readonly ActivatedAbility[] {
  const { kind, memory } = objectAt(game, id);
  const trial = fork(game);
  setObject(trial, id, { faceDown: false });
  const own = characteristicsOf(trial, id).abilities.filter(
    (ability): ability is ActivatedAbility => ability.kind === 'activated' && ability.whileFaceDown === true,
  );
  const { types, manaCost } = printedFace(trial, objectAt(trial, id));
  const isManifested = memory.faceDownBy === 'manifest' || memory.faceDownBy === 'cloak';
  return isManifested && kind === 'card' && types.includes('creature') && manaCost !== null
    ? [...own, turnUpFor('manifest', [manaCost.replaceAll('{X}', '')])]
    : own;
}
