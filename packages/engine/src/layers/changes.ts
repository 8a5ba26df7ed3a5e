import type { Ability } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { Change } from '../cards/continuous.ts';
import type { Amount, Chosen } from '../cards/selectors.ts';
import { subtypeOwner } from '../cards/subtypes.ts';
import { BASIC_LAND_TYPES, type CardType, COLORS } from '../cards/terms.ts';
import { isManaAbility } from '../mana/abilities.ts';
import { cached } from '../mana/cached.ts';
import { amountOf, holds } from '../select/amounts.ts';
import { chosenOr } from '../select/filters.ts';
import { select } from '../select/refs.ts';
import { scopeOf, withIt } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { definesItself, landAbilities } from '../state/printed.ts';
import type { Scope } from '../state/state.ts';
import { characteristicsOf, copiableValuesOf } from './characteristics.ts';

/** The layers of 613.1 and 613.4, in order. */
export const LAYERS = ['1', '2', '3', '4', '5', '6', '7a', '7b', '7c', '7d'] as const;
export type Layer = (typeof LAYERS)[number];

export const LAYER_OF: Readonly<Record<Change['kind'], Layer>> = {
  copy: '1',
  control: '2',
  removeManaCost: '1',
  thisAbility: '1',
  setName: '3',
  setTypes: '4',
  addTypes: '4',
  removeTypes: '4',
  setSubtypes: '4',
  setColors: '5',
  addColors: '5',
  addAbilities: '6',
  borrowAbilities: '6',
  removeAbilities: '6',
  defineSize: '7a',
  setSize: '7b',
  addSize: '7c',
  switchSize: '7d',
};

/** What it makes of a face depends on nothing else. */
export const isFixed = cached((change: Change): boolean => {
  if (change.kind === 'addAbilities') return true;
  if (['copy', 'control', 'borrowAbilities'].includes(change.kind)) return false;
  return Object.entries(change).every(([key, value]) =>
    key === 'power' || key === 'toughness'
      ? typeof value === 'number'
      : [value].flat().every((part) => typeof part !== 'object'),
  );
});

/** What one change makes of an object's characteristics. */
export function changedFace(game: Game, face: Face, change: Change, scope: Scope): Face {
  switch (change.kind) {
    case 'control':
    case 'thisAbility':
      return face;
    case 'copy': {
      const original = originalOf(game, change, scope);
      return original ? copyOf(game, original, change.except, scope) : face;
    }
    case 'removeManaCost':
      return { ...face, manaCost: null };
    case 'setName':
      return { ...face, name: change.name };
    case 'addTypes': {
      const supertypes = union(face.supertypes, change.supertypes);
      const typed = withTypes({ ...face, supertypes }, union(face.types, change.types));
      return withSubtypes(typed, namesOf(game, change.subtypes, scope));
    }
    case 'removeTypes': {
      const supertypes = face.supertypes.filter((type) => !change.supertypes?.includes(type));
      return withTypes(
        { ...face, supertypes },
        face.types.filter((type) => !change.types.includes(type)),
      );
    }
    case 'setTypes':
      return withTypes(face, change.types);
    case 'setSubtypes': {
      const named = namesOf(game, change.subtypes, scope);
      const of = change.of ?? (named[0] && subtypeOwner(named[0]));
      if (!of || !canHave(face.types, of)) return face;
      const subtypes = face.subtypes.filter((subtype) => subtypeOwner(subtype) !== of);
      const isBasic = named.some((name) => name in BASIC_LAND_TYPES);
      const lost = of === 'land' ? landAbilities(face.subtypes) : [];
      const abilities = isBasic ? [] : face.abilities.filter((ability) => !lost.some((each) => each === ability));
      return withSubtypes({ ...face, subtypes, abilities }, named);
    }
    case 'setColors':
    case 'addColors': {
      const colors = change.colors.map((color) => chosenOr(game, color, scope));
      const kept = change.kind === 'addColors' ? face.colors : [];
      return { ...face, colors: COLORS.filter((color) => colors.includes(color) || kept.includes(color)) };
    }
    case 'addAbilities':
      return { ...face, abilities: [...face.abilities, ...change.abilities] };
    case 'borrowAbilities': {
      const theirs = select(game, change.of, scope).flatMap((id) => characteristicsOf(game, id).abilities);
      const borrowed = theirs.filter((ability) => ability.kind === 'activated' && !ability.special);
      return { ...face, abilities: [...face.abilities, ...borrowed] };
    }
    case 'removeAbilities': {
      const stays = (ability: Ability) =>
        change.keyword
          ? ability.keyword !== change.keyword && !(change.keyword === 'landwalk' && ability.keyword?.endsWith('walk'))
          : change.keepsMana && ability.kind === 'activated' && isManaAbility(ability);
      return { ...face, abilities: face.abilities.filter(stays) };
    }
    case 'defineSize':
    case 'setSize':
    case 'addSize': {
      if (face.power === null || face.toughness === null) return face;
      // 208.3a
      if (change.kind !== 'defineSize' && !face.types.includes('creature')) return face;
      const sized = (now: number, by: typeof change.power) =>
        by === undefined ? now : change.kind === 'addSize' ? now + boostOf(game, by, scope) : amountOf(game, by, scope);
      return { ...face, power: sized(face.power, change.power), toughness: sized(face.toughness, change.toughness) };
    }
    case 'switchSize':
      return { ...face, power: face.toughness, toughness: face.power };
  }
}

/** The X of "+X/+0" or "-X/-0" is never negative (107.1b). A product of one factor is a doubling, which may be. */
export function boostOf(game: Game, amount: Amount, scope: Scope): number {
  if (typeof amount === 'number') return amount;
  if (typeof amount === 'object' && amount.kind === 'either')
    return boostOf(game, holds(game, amount.if, scope) ? amount.yes : amount.no, scope);
  if (typeof amount !== 'object' || amount.kind !== 'product') return Math.max(0, amountOf(game, amount, scope));
  if (amount.of.length === 1) return amountOf(game, amount, scope);
  return amount.of.reduce<number>((product, each) => product * boostOf(game, each, scope), 1) + 0;
}

export function originalOf(game: Game, { of }: Change & { kind: 'copy' }, scope: Scope): Face | undefined {
  if (typeof of === 'object' && 'abilities' in of) return of;
  const [id] = select(game, of, scope);
  return id === undefined ? undefined : copiableValuesOf(game, id);
}

/** An exception that gives a characteristic leaves out the abilities that would define it (707.9d). */
export function copyOf(game: Game, original: Face, exceptions: readonly Change[] | undefined, scope: Scope): Face {
  let face = original;
  for (const change of exceptions ?? []) {
    const overruled = change.kind === 'setSize' ? 'defineSize' : change.kind === 'setColors' ? change.kind : null;
    const abilities = face.abilities.filter(
      (ability) => !(definesItself(ability) && ability.effect.changes.some(({ kind }) => kind === overruled)),
    );
    face = changedFace(game, { ...face, abilities }, change, scope);
  }
  return face;
}

/** 604.3. Libraries are large and seldom looked into, so the board leaves their cards' own definitions till then. */
export function asInLibrary(game: Game, id: ObjectId, printed: Face): Face {
  const changes = printed.abilities.filter(definesItself).flatMap(({ effect }) => effect.changes);
  const scope = withIt(scopeOf(objectAt(game, id).owner, id), id);
  return changes.reduce((face, change) => changedFace(game, face, change, scope), printed);
}

const namesOf = (game: Game, names: readonly (string | Chosen)[] | undefined, scope: Scope): string[] =>
  (names ?? []).map((name) => chosenOr(game, name, scope)).filter((name) => name !== '?');

/** Kindreds share the creature types, and sorceries the spell types (205.3k, 205.3m). */
const canHave = (types: readonly CardType[], owner: CardType): boolean =>
  types.includes(owner) ||
  (owner === 'creature' && types.includes('kindred')) ||
  (owner === 'instant' && types.includes('sorcery'));

/** Subtypes go with their card type (205.1a). A creature that was given no size is 0/0 (208.5). */
function withTypes(face: Face, types: readonly CardType[]): Face {
  const isLost = (type: CardType) => canHave(face.types, type) && !canHave(types, type);
  const subtypes = face.subtypes.filter((subtype) => !isLost(subtypeOwner(subtype)));
  const lost = isLost('land') ? landAbilities(face.subtypes) : [];
  const abilities = face.abilities.filter((ability) => !lost.some((each) => each === ability));
  const size = (now: number | null) => (types.includes('creature') ? (now ?? 0) : isLost('creature') ? null : now);
  return { ...face, types, subtypes, abilities, power: size(face.power), toughness: size(face.toughness) };
}

/** 205.3d. */
function withSubtypes(face: Face, added: readonly string[]): Face {
  const fresh = added.filter((name) => !face.subtypes.includes(name) && canHave(face.types, subtypeOwner(name)));
  if (fresh.length === 0) return face;
  return { ...face, subtypes: [...face.subtypes, ...fresh], abilities: [...face.abilities, ...landAbilities(fresh)] };
}

const union = <Item>(a: readonly Item[], b: readonly Item[] = []): Item[] => [...new Set([...a, ...b])];
