import type { Ability, ActivatedAbility, StaticAbility } from '../cards/abilities.ts';
import type { Card, Face } from '../cards/card.ts';
import type { Modification } from '../cards/continuous.ts';
import { BASIC_LAND_TYPES, type Zone } from '../cards/terms.ts';
import { faceDownFace } from './face-down.ts';
import type { Game } from './game.ts';
import { LOCKED, splitFaces } from './halves.ts';
import { slotOf } from './ids.ts';
import type { GameObject } from './state.ts';

/** The copiable values (707.2): all that an object is before layer 2. */
export function printedFace(game: Game, object: GameObject): Face {
  if (object.faceDown && (object.zone === 'battlefield' || object.zone === 'stack')) return faceDownFace(game, object);
  if (object.copied) return object.copied;
  const { faces } = printOf(game, object);
  if (object.face !== null) return faces[object.face + 1] as Face;
  return (faces.length > LOCKED && object.zone === 'battlefield' ? faces[LOCKED] : faces[0]) as Face;
}

export function cardNamed(game: Game, key: string): Card {
  const card = game.cards.get(key);
  if (!card) throw new Error(`The card source has no ${key}`);
  return card;
}

/** What the rules have read of a card. */
interface Print {
  readonly key: string;
  readonly card: Card;
  /** The whole card's characteristics, then each face's. */
  readonly faces: readonly Face[];
}

/** One card source's. A slot mostly holds the card that it held last time, and an array is quicker than a map. */
export interface Prints {
  readonly byKey: Map<string, Print>;
  readonly bySlot: Print[];
}

/** For an object that is a card. */
export function printOf(game: Game, { id, card }: GameObject): Print {
  const print = game.prints.bySlot[slotOf(id)];
  return print?.key === card ? print : lookUp(game, slotOf(id), card as string);
}

function lookUp(game: Game, slot: number, key: string): Print {
  const { byKey, bySlot } = game.prints;
  bySlot[slot] = byKey.get(key) ?? read(key, cardNamed(game, key));
  byKey.set(key, bySlot[slot]);
  return bySlot[slot];
}

function read(key: string, card: Card): Print {
  const each = card.faces.map(withLandAbilities);
  return { key, card, faces: card.layout === 'split' ? splitFaces(card) : [each[0] as Face, ...each] };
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

/** 604.3. */
export const definesItself = (ability: Ability): ability is StaticAbility & { effect: Modification } =>
  ability.kind === 'static' &&
  ability.zone === 'everywhere' &&
  ability.effect.kind === 'modify' &&
  ability.effect.affects === 'self' &&
  !ability.condition;

/** 113.6. */
export function worksIn(ability: Ability, zone: Zone): boolean {
  switch (ability.kind) {
    case 'static':
      if (zone === 'library' && definesItself(ability)) return false;
      return ability.zone === 'everywhere' || (ability.zone ?? 'battlefield') === zone;
    case 'triggered':
      return (ability.zone ?? 'battlefield') === zone;
    case 'activated':
      return (ability.zone ?? 'battlefield') === zone && !onlyTapsForMana(ability) && !ability.whileFaceDown;
    // The board must know, as a card is no spell until it is cast.
    case 'protection':
      return zone === 'battlefield' && ability.from.status === 'spell';
    case 'alternativeCost':
      return ability.from === zone;
    default:
      return false;
  }
}
