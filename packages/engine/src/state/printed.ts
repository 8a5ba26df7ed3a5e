import type { Ability, ActivatedAbility } from '../cards/abilities.ts';
import type { Card, Face } from '../cards/card.ts';
import { BASIC_LAND_TYPES, COLORS, type Zone } from '../cards/terms.ts';
import type { Game } from './game.ts';
import type { GameObject } from './state.ts';

/** 708.2a. */
const FACE_DOWN: Face = {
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

/** The copiable values (707.2): all that an object is before layer 2. */
export function printedFace(game: Game, object: GameObject): Face {
  if (object.faceDown && (object.zone === 'battlefield' || object.zone === 'stack')) return FACE_DOWN;
  if (object.copied) return object.copied;
  const key = object.card as string;
  const faces = game.faces.get(key) ?? loadFaces(game, key);
  return faces[object.face === null ? 0 : object.face + 1] as Face;
}

export function cardNamed(game: Game, key: string): Card {
  const card = game.cards.get(key);
  if (!card) throw new Error(`The card source has no ${key}`);
  return card;
}

function loadFaces(game: Game, key: string): readonly Face[] {
  const card = cardNamed(game, key);
  const each = card.faces.map(withLandAbilities);
  const faces = [card.layout === 'split' ? bothHalves(card) : (each[0] as Face), ...each];
  game.faces.set(key, faces);
  return faces;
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

const LAND_ABILITIES = new Map<string, ActivatedAbility>(
  Object.entries(BASIC_LAND_TYPES).map(([subtype, color]) => [
    subtype,
    {
      kind: 'activated',
      cost: [{ kind: 'tapSelf' }],
      body: { effects: [{ kind: 'addMana', choices: [`{${color}}`] }] },
    },
  ]),
);

/** 305.6. */
export const landAbilities = (subtypes: readonly string[]): ActivatedAbility[] =>
  subtypes.flatMap((subtype) => LAND_ABILITIES.get(subtype) ?? []);

export function withLandAbilities(face: Face): Face {
  const intrinsic = landAbilities(face.subtypes).filter((ability) => !face.abilities.includes(ability));
  return intrinsic.length === 0 ? face : { ...face, abilities: [...intrinsic, ...face.abilities] };
}

/** "{T}: Add", and nothing else. Nobody needs priority for one of these, as step 7 will offer it. */
export function onlyTapsForMana({ cost, body }: ActivatedAbility): boolean {
  if (!('effects' in body) || body.targets?.length || body.effects.length !== 1) return false;
  return body.effects[0]?.kind === 'addMana' && cost.length === 1 && cost[0]?.kind === 'tapSelf';
}

/** 113.6. */
export function worksIn(ability: Ability, zone: Zone): boolean {
  switch (ability.kind) {
    case 'static':
      return ability.zone === 'everywhere' || (ability.zone ?? 'battlefield') === zone;
    case 'triggered':
      return (ability.zone ?? 'battlefield') === zone;
    case 'activated':
      return (ability.zone ?? 'battlefield') === zone && !onlyTapsForMana(ability);
    case 'alternativeCost':
      return ability.from === zone;
    default:
      return false;
  }
}
