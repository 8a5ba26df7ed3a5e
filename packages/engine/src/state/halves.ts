import type { ActivatedAbility } from '../cards/abilities.ts';
import type { Card, Face } from '../cards/card.ts';
import { COLORS } from '../cards/terms.ts';

/** The `face` of a fused spell, and of a Room with both doors unlocked. */
export const BOTH_HALVES = 2;

/** Where `splitFaces` has a Room with both doors locked. */
export const LOCKED = 4;

/** The whole card, each half, and both halves. A Room is what its unlocked doors make it (709.5). */
export function splitFaces(card: Card): readonly Face[] {
  const whole = bothHalves(card);
  const [left, right] = card.faces;
  if (!right || card.faces.length > 2) return [whole, ...card.faces];
  if (!left.subtypes.includes('Room')) return [whole, left, right, whole];
  const [unlockLeft, unlockRight] = [unlocking(left, 0), unlocking(right, 1)];
  return [
    whole,
    { ...left, abilities: [...left.abilities, unlockRight] },
    { ...right, abilities: [...right.abilities, unlockLeft] },
    whole,
    { ...left, name: '', manaCost: null, colors: [], abilities: [unlockLeft, unlockRight] },
  ];
}

/** 709.4. */
function bothHalves({ name, faces }: Card): Face {
  const union = <Item>(pick: (face: Face) => readonly Item[]) => [...new Set(faces.flatMap(pick))];
  return {
    ...faces[0],
    name,
    manaCost: faces.map((face) => face.manaCost ?? '').join(''),
    colors: COLORS.filter((color) => faces.some((face) => face.colors.includes(color))),
    types: union((face) => face.types),
    subtypes: union((face) => face.subtypes),
    abilities: union((face) => face.abilities),
  };
}

/** 709.5e. */
const unlocking = ({ manaCost }: Face, door: number): ActivatedAbility => ({
  kind: 'activated',
  keyword: 'unlock',
  special: true,
  sorcerySpeed: true,
  cost: [{ kind: 'mana', mana: manaCost ?? '' }],
  body: { effects: [{ kind: 'unlock', what: 'self', door }] },
});
