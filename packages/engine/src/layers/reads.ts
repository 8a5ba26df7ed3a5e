import { cached } from '../mana/cached.ts';
import { Aspect } from '../state/aspects.ts';

// What a phrase of the vocabulary depends on. A word that is not listed may read anything.

const LITERAL_KEYS = new Set(
  'type types subtype subtypes supertype supertypes color colors name keyword abilities counter trait index steps distinct forGood'.split(
    ' ',
  ),
);

const NESTING_KEYS = new Set([
  ...'kind status zone filter of but not anyOf allOf is controller owner attachedTo bearing player colorCount'.split(
    ' ',
  ),
  ...'power toughness manaValue amount equals atLeast atMost condition conditions if yes no while affects among min max'.split(
    ' ',
  ),
]);

const reading = (aspect: number, words: string) => words.split(' ').map((word) => [word, aspect] as const);

const WORDS = new Map([
  ...reading(Aspect.none, 'self you opponents players host x all among controller owner hostOf union except those'),
  ...reading(
    Aspect.none,
    'count power toughness manaValue distinct paid sum product positive either greatest least symbols party',
  ),
  ...reading(Aspect.none, 'exists compare not and or battlefield token faceDown'),
  ...reading(Aspect.none, 'control addTypes removeTypes setTypes setSubtypes setColors addColors addAbilities'),
  ...reading(Aspect.none, 'removeAbilities defineSize setSize addSize switchSize any'),
  ...reading(Aspect.tapped, 'tapped'),
  ...reading(Aspect.otherZones, 'library graveyard exile command there linked bound target top'),
  ...reading(Aspect.otherZones | Aspect.announcing, 'hand stack spell ability'),
  ...reading(Aspect.combat, 'attacking blocking blocked defendingPlayer'),
  ...reading(Aspect.turn, 'during activePlayer'),
]);

function readBy(words: unknown): number {
  if (typeof words === 'string') return WORDS.get(words) ?? Aspect.anything;
  if (typeof words !== 'object' || words === null) return Aspect.none;
  let aspects: number = Aspect.none;
  for (const [key, value] of Object.entries(words)) {
    if (Array.isArray(words) || NESTING_KEYS.has(key)) aspects |= readBy(value);
    else if (!LITERAL_KEYS.has(key) && value !== undefined) aspects |= Aspect.anything | readBy(value);
  }
  return aspects;
}

/** The `Aspect`s that these words read, beside the permanents. */
export const aspectsOf = (words: object | string | number | undefined): number =>
  typeof words === 'object' ? aspectsOfPhrase(words) : readBy(words);

const aspectsOfPhrase = cached<object, number>(readBy);
