import type { Color } from '@uhrwerk/engine';
import type { CardRecord, FaceRecord } from '../record.ts';

/** The part of Scryfall's card face object that is read. A card with one face has these keys itself. */
export interface ScryfallFace {
  readonly name: string;
  readonly mana_cost?: string;
  readonly type_line?: string;
  readonly oracle_text?: string;
  readonly colors?: readonly Color[];
  readonly color_indicator?: readonly Color[];
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
  readonly printed_name?: string;
  readonly image_uris?: { readonly normal?: string };
}

export interface ScryfallCard extends ScryfallFace {
  readonly layout?: string;
  readonly lang?: string;
  readonly rarity?: string;
  readonly legalities?: { readonly pauper?: string };
  readonly card_faces?: readonly ScryfallFace[];
}

const COLORS: readonly Color[] = ['W', 'U', 'B', 'R', 'G'];

export function fromScryfall(card: ScryfallCard): CardRecord {
  const [front = card, ...others] = card.card_faces ?? [];
  const pauper = card.legalities?.pauper;
  return {
    name: card.name,
    layout: card.layout ?? 'normal',
    card_faces: [faceOf(front, card), ...others.map((face) => faceOf(face, card))],
    ...((pauper === 'legal' || pauper === 'banned') && { pauper }),
    ...(card.rarity && { rarity: card.rarity }),
  };
}

function faceOf(face: ScryfallFace, card: ScryfallCard): FaceRecord {
  const { name, mana_cost = '', type_line = '', oracle_text = '', color_indicator } = face;
  const image = (face.image_uris ?? card.image_uris)?.normal;
  return {
    name,
    mana_cost,
    type_line,
    oracle_text,
    colors: face.colors ?? color_indicator ?? COLORS.filter((color) => mana_cost.includes(color)),
    ...(color_indicator && { color_indicator }),
    ...(face.power !== undefined && { power: face.power }),
    ...(face.toughness !== undefined && { toughness: face.toughness }),
    ...(face.loyalty !== undefined && { loyalty: face.loyalty }),
    ...(face.defense !== undefined && { defense: face.defense }),
    ...(card.lang === 'de' && face.printed_name && { german: face.printed_name }),
    ...(image && { image }),
  };
}
