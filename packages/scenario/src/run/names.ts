import {
  characteristicsOf,
  type EntityId,
  type Game,
  type GameObject,
  isPlayer,
  type ObjectId,
  objectAt,
} from '@uhrwerk/engine';
import { foldName } from '@uhrwerk/engine/cards';
import type { Name } from '../scenario.ts';
import { UnknownName } from './failure.ts';
import { playerNamed } from './placements.ts';
import { HOST_LABEL } from './setup.ts';

type Fits = (object: GameObject) => boolean;
export type Legal = readonly EntityId[];

const ON_THE_STACK = /^(copy|ability) of (.+)$/i;
const PINNED = /^(.+?)\s*@([1-9]\d*)$/;

/** Cards keep their place wherever they are. Whatever else has left the game has ceased to exist. */
const isListed = ({ kind, zone }: GameObject): boolean => kind === 'card' || zone !== 'none';

const byListing = (a: GameObject, b: GameObject): number =>
  Number(a.kind !== 'card') - Number(b.kind !== 'card') || a.serial - b.serial;

/** The test for one name. It also serves for objects that are gone, as they last were. */
export function matcher(game: Game, name: Name): Fits {
  const [, pinned] = PINNED.exec(name) ?? [];
  if (pinned) {
    const serials = fitting(game, name).map(({ serial }) => serial);
    return ({ serial }) => serials.includes(serial);
  }
  const folded = foldName(name);
  const labelled = game.state.objects.find(({ label }) => label !== null && foldName(label) === folded);
  return labelled ? ({ serial }) => serial === labelled.serial : describedBy(game, name);
}

function describedBy(game: Game, name: Name): Fits {
  const [, word, rest] = (game.cards.get(name) ? null : ON_THE_STACK.exec(name)) ?? [];
  if (rest) return word?.toLowerCase() === 'copy' ? copyOf(game, rest) : abilityOf(game, rest);
  const match = game.cards.find(name);
  const card = match.kind === 'found' ? match.card.name : null;
  const copies = copiesName(game, name);
  const folded = foldName(name);
  return (object) => {
    // A copy of a card is cast by its name (707.12, 722.3c).
    if (object.kind === 'copy' && object.card !== null)
      return object.card === card || foldName(characteristicsOf(game, object.id).name) === folded;
    if (object.kind === 'card') return object.card === card;
    if (object.kind !== 'token') return false;
    return copies(object) || foldName(characteristicsOf(game, object.id).subtypes.join(' ')) === folded;
  };
}

function copiesName(game: Game, name: Name): Fits {
  const folded = foldName(name);
  const labelled = game.state.objects.find(({ label }) => label !== null && foldName(label) === folded);
  const match = game.cards.find(labelled?.card ?? name);
  const faces = match.kind === 'found' ? match.card.faces.filter((_, face) => (match.face ?? face) === face) : [];
  const names = [folded, ...faces.map((face) => foldName(face.name))];
  return ({ copied, card }) =>
    copied ? names.includes(foldName(copied.name)) : match.kind === 'found' && card === match.card.name;
}

function copyOf(game: Game, name: Name): Fits {
  if (ON_THE_STACK.test(name)) return describedBy(game, name);
  const copies = copiesName(game, name);
  return (object) => object.kind === 'copy' && copies(object);
}

function abilityOf(game: Game, name: Name): Fits {
  const isSource = matcher(game, name);
  const folded = foldName(name);
  return ({ spell, copied }) => {
    if (!spell?.ability || !spell.scope) return false;
    return foldName(copied?.name ?? '') === folded || isSource(objectAt(game, spell.scope.self));
  };
}

/** The objects that a name fits, in the order of listing. `Mountain@3` is the third that `Mountain` fits. */
export function fitting(game: Game, name: Name): GameObject[] {
  const [, base, place] = PINNED.exec(name) ?? [];
  const fits = base ? describedBy(game, base) : matcher(game, name);
  const all = game.state.objects.filter((object) => isListed(object) && fits(object)).sort(byListing);
  return base ? all.slice(Number(place) - 1, Number(place)) : all;
}

/** A table never changes, and `500 Soldier: Ben` asks it for the same two names 500 times. */
const remembered = new WeakMap<Game, Map<Name, readonly EntityId[]>>();

export function meanings(game: Game, name: Name): readonly EntityId[] {
  const known = remembered.get(game) ?? new Map<Name, readonly EntityId[]>();
  remembered.set(game, known);
  if (!known.has(name)) {
    const player = playerNamed(game.state.seats, name);
    known.set(name, player === undefined ? fitting(game, name).map(({ id }) => id) : [player]);
  }
  return known.get(name) ?? [];
}

/** The first that is legal and not yet used. Failing that, one that the engine will refuse for the right reason. */
export function pick(game: Game, name: Name, legal: Legal, used: Legal = []): EntityId {
  return pickAll(game, [name], legal, used)[0] as EntityId;
}

export function pickAll(game: Game, names: readonly Name[], legal: Legal, used: Legal = []): EntityId[] {
  const [isLegal, taken] = [new Set(legal), new Set(used)];
  return names.map((name) => {
    const all = meanings(game, name);
    const picked = all.find((id) => !taken.has(id) && isLegal.has(id)) ?? all.find((id) => isLegal.has(id)) ?? all[0];
    if (picked === undefined) throw new UnknownName(name);
    taken.add(picked);
    return picked;
  });
}

/** The face that a name selects, if it is that of one face of several. */
export function faceNamed(game: Game, name: Name): number | null {
  // An `id` may happen to be half of a split card's name.
  const folded = foldName(name);
  if (game.state.objects.some(({ label }) => label !== null && foldName(label) === folded)) return null;
  const match = game.cards.find(PINNED.exec(name)?.[1] ?? name);
  return match.kind === 'found' ? match.face : null;
}

/** What a file would call it, whether or not others go by the same name. */
export function plainName(game: Game, id: EntityId): Name {
  return isPlayer(id) ? (game.state.seats[id]?.name ?? '') : objectName(objectAt(game, id));
}

export function objectName({ kind, card, copied }: GameObject): Name {
  const name = card ?? copied?.name ?? '';
  return kind === 'copy' || kind === 'ability' ? `${kind} of ${name}` : name;
}

/** The `id` that the file gave it. */
export function givenName(game: Game, id: ObjectId): Name | null {
  const { label } = objectAt(game, id);
  return label === null || label.startsWith(HOST_LABEL) ? null : label;
}

/** A name that means this object and no other. */
export function pinnedName(game: Game, id: ObjectId, base = plainName(game, id)): Name {
  const { serial } = objectAt(game, id);
  const fits = describedBy(game, base);
  const all = game.state.objects.filter((object) => isListed(object) && fits(object)).sort(byListing);
  const isAlone = all.length === 1 && meanings(game, base)[0] === all[0]?.id;
  return isAlone ? base : `${base}@${all.findIndex((object) => object.serial === serial) + 1}`;
}

/** The opposite of `pick`: the simplest name that it takes to mean `id`. */
export function nameFor(game: Game, id: EntityId, legal: Legal, used: Legal = []): Name {
  const plain = plainName(game, id);
  if (isPlayer(id)) return plain;
  const isPlainEnough = () => meanings(game, plain).length > 0 && pick(game, plain, legal, used) === id;
  return givenName(game, id) ?? (isPlainEnough() ? plain : pinnedName(game, id));
}

export const namesFor = (game: Game, ids: Legal, legal: Legal): Name[] =>
  ids.map((id, index) => nameFor(game, id, legal, ids.slice(0, index)));
