import type { Face } from '../cards/card.ts';
import { ward } from '../keywords/protection.ts';
import type { Game } from './game.ts';
import type { GameObject } from './state.ts';

/** 708.2a. */
export const FACE_DOWN: Face = {
  name: '',
  manaCost: null,
  colors: [],
  supertypes: [],
  types: ['creature'],
  subtypes: [],
  abilities: [],
  power: 2,
  toughness: 2,
  loyalty: null,
  defense: null,
};

/** 701.58a, 702.168a. */
const WITH_WARD: Face = { ...FACE_DOWN, abilities: [ward('{2}')] };

/** A card that a set-up has put face down counts as cast that way. */
export function faceDownFace(game: Game, { card, memory: { faceDownBy } }: GameObject): Face {
  const hasWard = faceDownBy
    ? faceDownBy === 'disguise' || faceDownBy === 'cloak'
    : card !== null && game.cards.get(card)?.faces[0].abilities.some(({ keyword }) => keyword === 'disguise');
  return hasWard ? WITH_WARD : FACE_DOWN;
}
