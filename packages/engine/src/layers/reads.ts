import type { Ability } from '../cards/abilities.ts';
import { cached } from '../mana/cached.ts';
import { Aspect } from '../state/aspects.ts';
import type { OngoingEffect } from '../state/state.ts';

// What the board has to watch for, by the words of the abilities on it. A word that is not listed may read anything.

const LITERAL_KEYS = new Set(
  'type types subtype subtypes supertype supertypes color colors name keyword abilities counter trait index steps'.split(
    ' ',
  ),
);

const NESTING_KEYS = new Set([
  ...'kind status zone filter of but not anyOf allOf is controller owner attachedTo player colorCount'.split(' '),
  ...'power toughness manaValue amount equals atLeast atMost condition conditions if yes no while'.split(' '),
]);

const reading = (aspect: number, words: string) => words.split(' ').map((word) => [word, aspect] as const);

const WORDS = new Map([
  ...reading(Aspect.none, 'self you opponents players host x all among controller owner hostOf union except'),
  ...reading(Aspect.none, 'count power toughness manaValue counters distinct paid sum product either'),
  ...reading(Aspect.none, 'exists compare not and or battlefield token faceDown'),
  ...reading(Aspect.none, 'control addTypes removeTypes setTypes setSubtypes setColors addColors addAbilities'),
  ...reading(Aspect.none, 'removeAbilities defineSize setSize addSize switchSize'),
  ...reading(Aspect.tapped, 'tapped'),
  ...reading(Aspect.otherZones, 'hand library graveyard exile stack spell ability there linked bound target top'),
  ...reading(Aspect.combat, 'attacking blocking blocked'),
  ...reading(Aspect.turn, 'during activePlayer'),
]);

function readBy(words: unknown): number {
  if (typeof words === 'string') return WORDS.get(words) ?? Aspect.anything;
  if (typeof words !== 'object' || words === null) return Aspect.none;
  let aspects: number = Aspect.none;
  for (const [key, value] of Object.entries(words)) {
    if (Array.isArray(words) || NESTING_KEYS.has(key)) aspects |= readBy(value);
    else if (!LITERAL_KEYS.has(key) && value !== undefined) return Aspect.anything;
  }
  return aspects;
}

/** Of rules, replacements and triggers the board holds only that they are there. Whom they concern is asked later. */
export const readByAbilities = cached((abilities: readonly Ability[]): number =>
  readBy(
    abilities.map((ability) => {
      if (ability.kind !== 'static') return null;
      const { condition, effect } = ability;
      return effect.kind === 'modify' ? [condition, effect.affects, effect.changes] : condition;
    }),
  ),
);

/** What it affects is fixed (611.2c). */
export const readByEffect = cached(({ effect, until }: OngoingEffect): number =>
  readBy([typeof until === 'string' ? null : until, effect.kind === 'modify' ? effect.changes : null]),
);
