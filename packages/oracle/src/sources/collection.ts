import type { CardRecord, FaceRecord } from '../record.ts';
import { SourceError } from './errors.ts';
import { POOL_LIMITS } from './limits.ts';

const RARITIES = ['common', 'uncommon', 'rare', 'mythic', 'special', 'bonus'];

/** One record for each name, from any number of printings. */
export class Collection {
  readonly #cards = new Map<string, { readonly record: CardRecord; readonly isPlayable: boolean }>();
  #text = 0;

  /** Playtest cards and jokes can have a real card's name, and give way to the one that `isPlayable` somewhere. */
  add(record: CardRecord, isPlayable = true): void {
    const known = this.#cards.get(record.name);
    if (known?.isPlayable && !isPlayable) return;
    if (!known) this.#count(record);
    const isReprint = known?.isPlayable === isPlayable;
    this.#cards.set(record.name, { record: isReprint ? merged(known.record, record) : record, isPlayable });
  }

  records(): CardRecord[] {
    return Array.from(this.#cards.values(), ({ record }) => record);
  }

  #count({ card_faces, rulings = [] }: CardRecord): void {
    for (const face of card_faces) this.#text += face.oracle_text.length;
    for (const ruling of rulings) this.#text += ruling.text.length;
    if (this.#cards.size >= POOL_LIMITS.cards) {
      throw new SourceError('tooLarge', `It has more than ${POOL_LIMITS.cards} different cards.`);
    }
    if (this.#text > POOL_LIMITS.text) {
      throw new SourceError('tooLarge', `Its cards have more than ${POOL_LIMITS.text / 1e6} MB of text.`);
    }
  }
}

/** One record for each name. Where the lists differ, the first one's text holds. */
export function mergeRecords(...lists: readonly (readonly CardRecord[])[]): CardRecord[] {
  const collection = new Collection();
  for (const record of lists.flat()) collection.add(record);
  return collection.records();
}

/** The first record, with whatever only the second knows. */
function merged(first: CardRecord, second: CardRecord): CardRecord {
  const rarity = RARITIES.find((each) => each === first.rarity || each === second.rarity);
  const faces = first.card_faces.map((face, index) => {
    const { german, image } = second.card_faces[index] ?? {};
    return { ...(german && { german }), ...(image && { image }), ...face };
  }) as [FaceRecord, ...FaceRecord[]];
  // A new printing now and then gets a new translation.
  const renamed = second.card_faces.some(({ german }, index) => german && german !== faces[index]?.german);
  const aliases = new Set([
    ...(first.aliases ?? []),
    ...(second.aliases ?? []),
    ...(renamed ? germanName(second) : []),
  ]);
  return {
    ...second,
    ...first,
    card_faces: faces,
    ...(rarity && { rarity }),
    ...(aliases.size > 0 && { aliases: [...aliases] }),
  };
}

/** `A // B` in German, as a list of one or none. */
export const germanName = ({ card_faces: faces }: CardRecord): string[] =>
  faces.some(({ german }) => german) ? [faces.map(({ german, name }) => german ?? name).join(' // ')] : [];
