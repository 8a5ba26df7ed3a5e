import type { StaticAbility } from '../cards/abilities.ts';
import type { Modification } from '../cards/continuous.ts';
import { cached } from '../mana/cached.ts';
import type { Game } from '../state/game.ts';
import type { Board } from './board.ts';
import { LAYERS, type Layer } from './changes.ts';
import { affectedBy, apply, type Modifier, reachOf, scopeOfModifier } from './layers.ts';
import { dependOn } from './readings.ts';

/** The index of the effect to apply next: the earliest that waits for no other, or is in a loop (613.8b). */
export function nextToApply(game: Game, board: Board, waiting: readonly Modifier[], layer: Layer): number {
  if (waiting.length < 2 || !(layer in READ_IN)) return 0;
  const needs = (modifier: Modifier) =>
    waiting.filter((other) => other !== modifier && dependsOn(game, board, modifier, other, layer));
  const reaches = (from: Modifier, goal: Modifier, seen: Set<Modifier>): boolean =>
    from === goal || (!seen.has(from) && needs(from).some((next) => reaches(next, goal, seen.add(from))));
  const index = waiting.findIndex((modifier) => needs(modifier).every((other) => reaches(other, modifier, new Set())));
  return Math.max(index, 0);
}

/** 613.8a, by trying it out: would `other` change whether `modifier` exists, what it applies to, or for whom? */
function dependsOn(game: Game, board: Board, modifier: Modifier, other: Modifier, layer: Layer): boolean {
  // What a resolved spell applies to is fixed (611.2c).
  if (modifier.affected || 'scope' in modifier.origin) return false;
  const readsLayer = layersReadBy(modifier.origin).includes(layer);
  if (!readsLayer && !removesAbilities(other.effect)) return false;
  dependOn(board, reachOf(modifier.origin) | reachOf(other.origin));
  const affected = other.affected ?? affectedBy(game, other) ?? [];
  if (affected.length === 0 || !(readsLayer || affected.includes(modifier.source))) return false;
  const outcome = () => `${affectedBy(game, modifier)}|${scopeOfModifier(game, modifier).you}`;
  const before = outcome();
  const { changed } = board;
  board.changed = new Map(changed);
  apply(game, board, board.changed, other, affected, layer);
  const after = outcome();
  board.changed = changed;
  return before !== after;
}

/** The keys of the vocabulary that read what a layer changes. Sizes depend on no other effect of their sublayer. */
const READ_IN: Partial<Record<Layer, RegExp>> = {
  '2': /./,
  '4': /"(type|subtype|supertype)":/,
  '5': /"(color|colorCount)":/,
  '6': /"keyword":/,
};

const removesAbilities = cached(({ changes }: Modification): boolean =>
  changes.some((change) => change.kind === 'removeAbilities' || change.kind === 'setSubtypes'),
);

/** Saves the trial for the great majority of pairs. */
const layersReadBy = cached(({ effect, condition }: StaticAbility): Layer[] => {
  const wording = JSON.stringify([effect.kind === 'modify' && effect.affects, condition]);
  return LAYERS.filter((layer) => READ_IN[layer]?.test(wording));
});
