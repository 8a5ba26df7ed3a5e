import type { StaticAbility } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { Change, Modification } from '../cards/continuous.ts';
import type { Ref } from '../cards/selectors.ts';
import { cachedByPair } from '../mana/cached.ts';
import { amountOf, holds } from '../select/amounts.ts';
import { select } from '../select/refs.ts';
import { withIt } from '../select/scope.ts';
import { Aspect } from '../state/aspects.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';
import { exists, NO_COUNTERS, objectAt } from '../state/objects.ts';
import { definesItself, printedFace, worksIn } from '../state/printed.ts';
import type { OngoingEffect, Scope } from '../state/state.ts';
import { type Board, lasts, scopeOfObject } from './board.ts';
import { boostOf, changedFace, isFixed, LAYER_OF, LAYERS, type Layer } from './changes.ts';
import { characteristicsOf } from './characteristics.ts';
import { keywordsFrom, withSizeCounters } from './counters.ts';
import { nextToApply } from './dependency.ts';
import { grantedBy } from './granter.ts';
import { dependOn, take } from './readings.ts';
import { aspectsOf } from './reads.ts';

export interface Changed {
  readonly face: Face;
  readonly controller: PlayerId;
  readonly applied: readonly Applied[];
}

/** One change to one object, and what the object was then. */
export interface Applied {
  readonly layer: Layer;
  readonly change: Change;
  readonly source: ObjectId;
  readonly by: PlayerId;
  readonly timestamp: number;
  readonly result: Face;
}

/** A continuous effect on its way through the layers. */
export interface Modifier {
  readonly effect: Modification;
  readonly layers: readonly Layer[];
  readonly source: ObjectId;
  readonly timestamp: number;
  readonly origin: StaticAbility | OngoingEffect;
  /** Once it has begun to apply it stays with these objects, even if its ability is lost (613.6). */
  affected: readonly ObjectId[] | null;
}

/** Fills `board.changed` by rule 613. */
export function applyLayers(game: Game, board: Board): void {
  const modifiers = modifiersOf(game);
  if (modifiers.length === 0) return;
  const changed = new Map<ObjectId, Changed>();
  board.changed = changed;
  board.grantsReplacements = modifiers.some(({ effect }) => effect.changes.some(grantsReplacement));
  for (const layer of LAYERS) {
    if (layer === '6') modifiers.push(...keywordCounters(game));
    if (layer === '7d') addSizeCounters(game, changed);
    if (!modifiers.some((modifier) => isIn(modifier, layer))) continue;
    const waiting = inOrder(modifiers, layer);
    while (waiting.length > 0) {
      const [modifier] = waiting.splice(nextToApply(game, board, waiting, layer), 1) as [Modifier];
      modifier.affected ??= take(game, board, reachOf(modifier.origin), (now) => affectedBy(now, modifier));
      if (!modifier.affected) continue;
      apply(game, board, changed, modifier, modifier.affected, layer);
      if (layer !== '1' && layer !== '6') continue;
      const gained = gainedModifiers(game, modifier, layer, modifiers);
      modifiers.push(...gained);
      waiting.push(...inOrder(gained, layer));
    }
  }
}

const grantsReplacement = (change: Change): boolean =>
  change.kind === 'addAbilities' &&
  change.abilities.some((each) => each.kind === 'static' && each.effect.kind === 'replace');

/** Characteristic-defining abilities come first, and then all others by their timestamps (613.3). "Can't have" is last. */
function inOrder(modifiers: readonly Modifier[], layer: Layer): Modifier[] {
  const isFinal = (change: Change) => layer === '6' && change.kind === 'removeAbilities' && change.forGood;
  const rank = ({ origin, effect, timestamp }: Modifier) =>
    'kind' in origin && definesItself(origin) ? -1 : effect.changes.some(isFinal) ? Number.MAX_SAFE_INTEGER : timestamp;
  return modifiers.filter((modifier) => isIn(modifier, layer)).sort((a, b) => rank(a) - rank(b));
}

const isIn = ({ layers }: Modifier, layer: Layer): boolean => layers.includes(layer);

const modifierOf = (
  effect: Modification,
  source: ObjectId,
  timestamp: number,
  origin: Modifier['origin'],
): Modifier => ({
  effect,
  layers: effect.changes.map(({ kind }) => LAYER_OF[kind]),
  source,
  timestamp,
  origin,
  affected: null,
});

/** What its existence and its objects depend on. Those of a resolved spell are fixed (611.2c). */
export function reachOf(origin: Modifier['origin']): number {
  if ('scope' in origin) return typeof origin.until === 'string' ? Aspect.none : aspectsOf(origin.until.while);
  return aspectsOf(origin.condition) | (origin.effect.kind === 'modify' ? aspectsOf(origin.effect.affects) : 0);
}

function modifiersOf(game: Game): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const id of game.state.sources) {
    const object = objectAt(game, id);
    addStatics(modifiers, game, id, printedFace(game, object).abilities, object.timestamp);
  }
  for (const origin of game.state.effects) {
    const { effect, scope, timestamp } = origin;
    if (effect.kind === 'modify') modifiers.push(modifierOf(effect, scope.self, timestamp, origin));
  }
  return modifiers;
}

/** The static abilities that objects have just got from this effect (613.7a). */
function gainedModifiers(game: Game, from: Modifier, layer: '1' | '6', known: readonly Modifier[]): Modifier[] {
  const granted = from.effect.changes.flatMap((change) => (change.kind === 'addAbilities' ? change.abilities : []));
  const modifiers: Modifier[] = [];
  for (const id of from.affected ?? []) {
    const abilities = layer === '6' ? granted : characteristicsOf(game, id).abilities;
    addStatics(modifiers, game, id, abilities, Math.max(from.timestamp, objectAt(game, id).timestamp));
  }
  if (layer === '6') return modifiers;
  return modifiers.filter(
    (each) => !known.some(({ source, origin }) => source === each.source && origin === each.origin),
  );
}

/** They take their turn among the effects that add and remove abilities (613.7c). */
function keywordCounters(game: Game): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const source of game.state.battlefield) {
    const object = objectAt(game, source);
    if (object.counters === NO_COUNTERS) continue;
    for (const keyword of keywordsFrom(object.counters)) {
      const effect = {
        kind: 'modify',
        affects: 'self',
        changes: [{ kind: 'addAbilities', abilities: [keyword] }],
      } as const;
      const timestamp = object.memory.counterTimestamps?.[keyword.keyword] ?? object.timestamp;
      modifiers.push({ ...modifierOf(effect, source, timestamp, { kind: 'static', effect }), affected: [source] });
    }
  }
  return modifiers;
}

function addStatics(
  modifiers: Modifier[],
  game: Game,
  source: ObjectId,
  abilities: Face['abilities'],
  timestamp: number,
): void {
  for (const origin of abilities) {
    if (origin.kind === 'static' && origin.effect.kind === 'modify' && worksIn(origin, objectAt(game, source).zone)) {
      modifiers.push(modifierOf(grantedBy(source, origin.effect), source, timestamp, origin));
    }
  }
}

export const scopeOfModifier = (game: Game, { origin, source }: Modifier): Scope =>
  'scope' in origin ? origin.scope : scopeOfObject(game, source);

/** What it would apply to now, or `null` if it does not exist. */
export function affectedBy(game: Game, modifier: Modifier): ObjectId[] | null {
  const { origin, source, effect } = modifier;
  const scope = scopeOfModifier(game, modifier);
  const isThere =
    'scope' in origin
      ? lasts(game, origin)
      : characteristicsOf(game, source).abilities.includes(origin) && holds(game, origin.condition, scope);
  return isThere ? namedBy(game, effect.affects, scope).filter((id) => exists(game, id)) : null;
}

/** What was fixed as an effect began (611.2c) stays so while its maker is alone in a build-up turn. */
const namedBy = (game: Game, ref: Ref, scope: Scope): readonly EntityId[] =>
  (typeof ref === 'object' && ref.kind === 'bound' && scope.bound[ref.name]) || select(game, ref, scope);

export function apply(
  game: Game,
  board: Board,
  changed: Map<ObjectId, Changed>,
  modifier: Modifier,
  ids: readonly ObjectId[],
  layer: Layer,
): void {
  const { effect, source, timestamp } = modifier;
  const scope = scopeOfModifier(game, modifier);
  for (const change of effect.changes) {
    if (LAYER_OF[change.kind] !== layer) continue;
    for (const id of ids) {
      const before = changed.get(id) ?? unchanged(game, board, id, layer);
      const changedTo = faceAfter(game, board, before.face, change, scope, id);
      // 613.2b
      const face = layer === '1' && objectAt(game, id).faceDown ? before.face : changedTo;
      const controller = change.kind === 'control' ? newController(game, change, scope) : undefined;
      const applied = [...before.applied, { layer, change, source, by: scope.you, timestamp, result: face }];
      changed.set(id, { face, controller: controller ?? before.controller, applied });
    }
  }
}

/** The same change makes the same face of the same face, so that what is known about that face is kept. */
const afterFixed = cachedByPair((change: Change, face: Face, game: Game, scope: Scope) =>
  changedFace(game, face, change, scope),
);

function faceAfter(game: Game, board: Board, face: Face, change: Change, scope: Scope, id: ObjectId): Face {
  if (isFixed(change)) return afterFixed(change, face, game, scope);
  // Within a change, "its" means the object being changed.
  const itsScope = withIt(scope, id);
  const aspects = aspectsOf(change);
  if (!('power' in change || 'toughness' in change)) {
    dependOn(board, aspects);
    return changedFace(game, face, change, itsScope);
  }
  const sizeOf = change.kind === 'addSize' ? boostOf : amountOf;
  const [power, toughness] = take(game, board, aspects, (now) =>
    [change.power, change.toughness].map((amount) => amount && sizeOf(now, amount, itsScope)),
  );
  return changedFace(game, face, { kind: change.kind, power, toughness }, itsScope);
}

function unchanged(game: Game, board: Board, id: ObjectId, layer: Layer): Changed {
  const object = objectAt(game, id);
  const face = layer === '7d' || object.zone === 'library' ? characteristicsOf(game, id) : printedFace(game, object);
  // In a library, what defines a card is worked out as it is read.
  if (object.zone === 'library' && face.abilities.some(definesItself)) dependOn(board, Aspect.anything);
  return { face, controller: object.controller, applied: [] };
}

/** Nobody who has left gains control (800.4b). */
function newController(game: Game, change: Change & { kind: 'control' }, scope: Scope): PlayerId | undefined {
  const isIn = (player: PlayerId) => ['playing', 'building'].includes(game.state.seats[player]?.status ?? '');
  return namedBy(game, change.player, scope).find(isIn);
}

/** Objects that no effect applies to get their counters when they are read. */
function addSizeCounters(game: Game, changed: Map<ObjectId, Changed>): void {
  for (const [id, entry] of changed) {
    const { counters } = objectAt(game, id);
    if (counters !== NO_COUNTERS) changed.set(id, { ...entry, face: withSizeCounters(entry.face, counters) });
  }
}
