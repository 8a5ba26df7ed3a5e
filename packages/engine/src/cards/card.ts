import type { Ability } from './abilities.ts';
import type { CardRecord } from './record.ts';
import type { CardType, Color, ManaSymbols, Supertype } from './terms.ts';

/** The characteristics of an object (109.3): as printed on one face, or as the layers leave them. */
export interface Face {
  readonly name: string;
  /** `null` is no mana cost, which can't be paid (118.6). */
  readonly manaCost: ManaSymbols | null;
  readonly colors: readonly Color[];
  readonly supertypes: readonly Supertype[];
  readonly types: readonly CardType[];
  readonly subtypes: readonly string[];
  /** In printed order. */
  readonly abilities: readonly Ability[];
  readonly power: number | null;
  readonly toughness: number | null;
  readonly loyalty: number | null;
  readonly defense: number | null;
  /** The other side of a double-faced token. */
  readonly back?: Face;
}

export interface Card {
  /** The English name, `A // B` for two faces. State names cards by it. */
  readonly name: string;
  readonly layout: 'normal' | 'split' | 'adventure' | 'transform' | 'modal' | 'flip' | 'prepare';
  readonly faces: readonly [Face, ...Face[]];
  /** The German name of each face, where it has one. */
  readonly german: readonly string[];
  /** Rules text that the engine does not enforce. A card without any is automated. */
  readonly unread: readonly string[];
}

/** What a name that somebody typed stands for. */
export type NameMatch =
  /** `face` is set if the name is that of one face of several. */
  | { readonly kind: 'found'; readonly card: Card; readonly face: number | null }
  | { readonly kind: 'ambiguous'; readonly candidates: readonly string[] }
  | { readonly kind: 'unknown'; readonly suggestions: readonly string[] };

export interface CardSource {
  /** By `Card.name`, exactly. */
  get(name: string): Card | undefined;
  /** By any name of the card, in English or German, whatever the case, accents and apostrophes. */
  find(name: string): NameMatch;
  /** Names that begin with what was typed, or else contain each of its words. */
  search(text: string, limit: number): readonly string[];
  /** By `Card.name`: the card as it is printed, if the source knows that. The engine itself never asks. */
  record?(name: string): CardRecord | undefined;
}
