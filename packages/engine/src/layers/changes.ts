import type { Face } from '../cards/card.ts';
import type { Change } from '../cards/continuous.ts';
import { subtypeOwner } from '../cards/subtypes.ts';
import { COLORS } from '../cards/terms.ts';
import { amountOf } from '../select/amounts.ts';
import { chosenOr } from '../select/filters.ts';
import type { Game } from '../state/game.ts';
import { landAbilities } from '../state/printed.ts';
import type { Scope } from '../state/state.ts';

/** The layers of 613.1 and 613.4, in order. Layer 1 is the printed face. */
export const LAYERS = ['2', '4', '5', '6', '7a', '7b', '7c', '7d'] as const;
export type Layer = (typeof LAYERS)[number];

export const LAYER_OF: Readonly<Record<Change['kind'], Layer>> = {
  control: '2',
  addTypes: '4',
  removeTypes: '4',
  setSubtypes: '4',
  setColors: '5',
  addColors: '5',
  addAbilities: '6',
  removeAbilities: '6',
  defineSize: '7a',
  setSize: '7b',
  addSize: '7c',
  switchSize: '7d',
};

/** What one change makes of an object's characteristics. */
export function changedFace(game: Game, face: Face, change: Change, scope: Scope): Face {
  switch (change.kind) {
    case 'control':
      return face;
    case 'addTypes':
      return withSubtypes(withSize({ ...face, types: union(face.types, change.types ?? []) }), change.subtypes ?? []);
    case 'removeTypes': {
      // 205.1a: the subtypes of a card type go with it.
      const types = face.types.filter((type) => !change.types.includes(type));
      const subtypes = face.subtypes.filter((subtype) => !change.types.includes(subtypeOwner(subtype)));
      return withSize({ ...face, types, subtypes });
    }
    case 'setSubtypes': {
      const subtypes = face.subtypes.filter((subtype) => subtypeOwner(subtype) !== change.of);
      return withSubtypes(
        { ...face, subtypes, abilities: change.of === 'land' ? [] : face.abilities },
        change.subtypes,
      );
    }
    case 'setColors':
    case 'addColors': {
      const colors = change.colors.map((color) => chosenOr(game, color, scope));
      const kept = change.kind === 'addColors' ? face.colors : [];
      return { ...face, colors: COLORS.filter((color) => colors.includes(color) || kept.includes(color)) };
    }
    case 'addAbilities':
      return { ...face, abilities: [...face.abilities, ...change.abilities] };
    case 'removeAbilities':
      return {
        ...face,
        abilities: face.abilities.filter(({ keyword }) => change.keyword && keyword !== change.keyword),
      };
    case 'defineSize':
    case 'setSize':
    case 'addSize': {
      if (face.power === null || face.toughness === null) return face;
      const sized = (now: number, by: typeof change.power) =>
        by === undefined ? now : amountOf(game, by, scope) + (change.kind === 'addSize' ? now : 0);
      return { ...face, power: sized(face.power, change.power), toughness: sized(face.toughness, change.toughness) };
    }
    case 'switchSize':
      return { ...face, power: face.toughness, toughness: face.power };
  }
}

/** Only creatures have a size (208.3), and one that was given none is 0/0 (208.5). */
function withSize(face: Face): Face {
  if (!face.types.includes('creature')) return { ...face, power: null, toughness: null };
  return { ...face, power: face.power ?? 0, toughness: face.toughness ?? 0 };
}

function withSubtypes(face: Face, added: readonly string[]): Face {
  const fresh = added.filter((subtype) => !face.subtypes.includes(subtype));
  if (fresh.length === 0) return face;
  return { ...face, subtypes: [...face.subtypes, ...fresh], abilities: [...face.abilities, ...landAbilities(fresh)] };
}

const union = <Item>(a: readonly Item[], b: readonly Item[]): Item[] => [...new Set([...a, ...b])];
