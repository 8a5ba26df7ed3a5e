import { CREATURE_TYPES } from '../cards/creature-types.ts';
import type { Trait } from '../cards/selectors.ts';
import { EVERY_CREATURE_TYPE, hasSubtype, subtypeOwner } from '../cards/subtypes.ts';
import { BASIC_LAND_TYPES } from '../cards/terms.ts';
import { characteristicsOf, manaValueOf } from '../layers/characteristics.ts';
import { parseMana } from '../mana/symbols.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';

/** All that an object has of one trait. A face-down object has no name to share (201.2a). */
export function valuesOf(game: Game, id: ObjectId, trait: Trait): readonly (string | number)[] {
  const face = characteristicsOf(game, id);
  switch (trait) {
    case 'types':
    case 'colors':
      return face[trait];
    case 'name':
      return face.name === '' ? [] : face.name.split(' // ');
    case 'creatureTypes':
      return face.subtypes.includes(EVERY_CREATURE_TYPE)
        ? CREATURE_TYPES
        : face.subtypes.filter((type) => subtypeOwner(type) === 'creature');
    case 'basicLandTypes':
      return face.subtypes.filter((type) => Object.hasOwn(BASIC_LAND_TYPES, type));
    case 'counters':
      return Object.keys(objectAt(game, id).counters);
    case 'manaValue':
      return [manaValueOf(game, id)];
    case 'power':
      return face.power === null ? [] : [face.power];
  }
}

export function symbolsOf(game: Game, id: ObjectId, colors: readonly string[]): number {
  const { symbols } = parseMana(characteristicsOf(game, id).manaCost ?? '');
  return symbols.filter((symbol) => colors.some((color) => symbol.includes(color))).length;
}

/** 700.8b: each creature fills one role at most, in the way that gives the largest party. */
export function partyAmong(game: Game, ids: readonly ObjectId[], roles = PARTY): number {
  const [role, ...others] = roles;
  if (!role) return 0;
  // More candidates than roles can't make a difference.
  const candidates = ids.filter((id) => hasSubtype(characteristicsOf(game, id), role)).slice(0, PARTY.length);
  const without = (id: ObjectId) => ids.filter((other) => other !== id);
  return Math.max(partyAmong(game, ids, others), ...candidates.map((id) => 1 + partyAmong(game, without(id), others)));
}

const PARTY: readonly string[] = ['Cleric', 'Rogue', 'Warrior', 'Wizard'];
