import type { Color } from './terms.ts';

/** What is printed on one face. The keys are Scryfall's. */
export interface FaceRecord {
  readonly name: string;
  /** Empty if the face has none. */
  readonly mana_cost: string;
  readonly type_line: string;
  readonly oracle_text: string;
  /** This face's own, also on a split or adventurer card. */
  readonly colors: readonly Color[];
  readonly color_indicator?: readonly Color[];
  /** Sizes are as printed: `2`, `*`, `1+*`, `X`. */
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
  readonly german?: string;
  /** The address of a picture of the whole side that this face is on. */
  readonly image?: string;
}

export interface Ruling {
  /** `2022-10-14`. */
  readonly date: string;
  readonly text: string;
}

/** A card as its sources describe it, before the compiler has read it. */
export interface CardRecord {
  /** The English name, `A // B` for two faces. */
  readonly name: string;
  /** Scryfall's: `normal`, `split`, `adventure`, `transform`, `modal_dfc`, `saga`, `flip`, `meld` and more. */
  readonly layout: string;
  /** Unlike at Scryfall, a card with one face has it here too. */
  readonly card_faces: readonly [FaceRecord, ...FaceRecord[]];
  /** Set if the card was ever printed at common. */
  readonly pauper?: 'legal' | 'banned';
  /** The lowest among the printings that the source has. */
  readonly rarity?: string;
  /** Other names that it has been printed under, beside the faces' German ones. */
  readonly aliases?: readonly string[];
  readonly rulings?: readonly Ruling[];
}
