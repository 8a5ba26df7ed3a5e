import type { Color } from '@uhrwerk/engine';
import type { CardRecord, FaceRecord } from '../record.ts';
import { SourceError } from './errors.ts';
import { POOL_LIMITS } from './limits.ts';

/** Scryfall writes sizes as text, and people as numbers. */
type Size = string | number | null;

/** The part of Scryfall's card face object that is read, and what a `FaceRecord` adds to it. */
export interface ScryfallFace {
  readonly name: string;
  readonly mana_cost?: string | null | undefined;
  readonly type_line?: string | null | undefined;
  readonly oracle_text?: string | null | undefined;
  readonly colors?: readonly Color[] | null | undefined;
  readonly color_indicator?: readonly Color[] | null | undefined;
  readonly power?: Size | undefined;
  readonly toughness?: Size | undefined;
  readonly loyalty?: Size | undefined;
  readonly defense?: Size | undefined;
  readonly printed_name?: string | null;
  readonly image_uris?: { readonly normal?: string } | null;
  readonly german?: string | undefined;
  readonly image?: string | undefined;
}

/** A card with one face may have that face's keys itself. */
export interface ScryfallCard extends ScryfallFace {
  readonly layout?: string;
  readonly lang?: string;
  readonly rarity?: string | undefined;
  readonly legalities?: Readonly<Record<string, string | undefined>>;
  readonly card_faces?: readonly ScryfallFace[] | null;
  readonly pauper?: CardRecord['pauper'];
  readonly aliases?: CardRecord['aliases'];
  readonly rulings?: CardRecord['rulings'];
}

const COLORS: readonly Color[] = ['W', 'U', 'B', 'R', 'G'];
const SIZES = ['power', 'toughness', 'loyalty', 'defense'] as const;

/** A card may come from a stranger's link, and a picture from any other host would tell that host who opened it. */
export const IMAGE_HOST = 'https://cards.scryfall.io/';

/** Also takes a `CardRecord`, which it leaves as it is. Throws a `SourceError` if the card is malformed. */
export function fromScryfall(card: ScryfallCard): CardRecord {
  const [front = card, ...others] = listOf(card.card_faces);
  const pauper = card.pauper ?? card.legalities?.pauper;
  const aliases = listOf(card.aliases).map((alias) => checked(card, 'aliases', alias));
  const rulings = listOf(card.rulings).map((ruling) => ({ date: String(ruling?.date), text: String(ruling?.text) }));
  return {
    name: checked(card, 'name', card.name),
    layout: checked(card, 'layout', card.layout ?? 'normal'),
    card_faces: [faceOf(front, card), ...others.map((face) => faceOf(face, card))],
    ...((pauper === 'legal' || pauper === 'banned') && { pauper }),
    ...(card.rarity && { rarity: checked(card, 'rarity', card.rarity) }),
    ...(aliases.length > 0 && { aliases }),
    ...(rulings.length > 0 && { rulings }),
  };
}

function faceOf(face: ScryfallFace, card: ScryfallCard): FaceRecord {
  const name = checked(card, 'name', face?.name);
  const mana_cost = checked(card, 'mana_cost', face.mana_cost ?? '');
  const indicator = colorsIn(face.color_indicator);
  const german = face.german ?? (card.lang === 'de' ? face.printed_name : null);
  const image = face.image ?? (face.image_uris ?? card.image_uris)?.normal;
  const record: { -readonly [Key in keyof FaceRecord]: FaceRecord[Key] } = {
    name,
    mana_cost,
    type_line: checked(card, 'type_line', face.type_line ?? ''),
    oracle_text: checked(card, 'oracle_text', face.oracle_text ?? '', POOL_LIMITS.rulesText),
    colors: colorsIn(face.colors) ?? indicator ?? COLORS.filter((color) => mana_cost.includes(color)),
  };
  if (indicator?.length) record.color_indicator = indicator;
  for (const key of SIZES) {
    const size = face[key] ?? null;
    if (size !== null) record[key] = checked(card, key, typeof size === 'number' ? String(size) : size);
  }
  if (german) record.german = checked(card, 'printed_name', german);
  if (typeof image === 'string' && image.startsWith(IMAGE_HOST)) record.image = checked(card, 'image', image);
  return record;
}

const listOf = <Item>(list: readonly Item[] | null | undefined): readonly Item[] => (Array.isArray(list) ? list : []);

const colorsIn = (colors: unknown): Color[] | undefined =>
  Array.isArray(colors) ? COLORS.filter((color) => colors.includes(color)) : undefined;

function checked(card: ScryfallCard, key: string, value: unknown, limit: number = POOL_LIMITS.line): string {
  if (typeof value === 'string' && value.length <= limit) return value;
  const name = JSON.stringify(card.name)?.slice(0, 60);
  throw new SourceError('badCard', `The "${key}" of ${name} must be text of at most ${limit} characters.`);
}
