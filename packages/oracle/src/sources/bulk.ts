import type { CardRecord } from '../record.ts';
import { Collection } from './collection.ts';
import { SourceError } from './errors.ts';
import { readPieces } from './json-pieces.ts';
import { facesByCard, fromMtgjson, type MtgjsonFace } from './mtgjson-card.ts';
import { fromScryfall, type ScryfallCard } from './scryfall-card.ts';
import { type Bytes, type OnProgress, textOf } from './text-stream.ts';

/** Not cards that a deck can have. A reversible card is a second printing of one card on both sides. */
const LEFT_OUT = new Set([
  ...['token', 'double_faced_token', 'emblem', 'art_series', 'front_card', 'reversible_card'],
  ...['planar', 'scheme', 'vanguard'],
]);

/**
 * The cards of a file from Scryfall (a JSON array, JSON Lines, or a reply of its API) or from MTGJSON (AtomicCards,
 * AllPrintings, or one set), gzipped or not. Throws a `SourceError`.
 */
export async function readBulk(file: Bytes, onProgress?: OnProgress): Promise<CardRecord[]> {
  const collection = new Collection();
  await readPieces(textOf(file, onProgress), (piece) => collect(entriesOf(piece), collection));
  const records = collection.records();
  if (records.length === 0) throw new SourceError('noCards');
  return records;
}

/** The cards in one reply of an API. */
export function recordsIn(reply: unknown): CardRecord[] {
  const collection = new Collection();
  collect(entriesOf(reply), collection);
  return collection.records();
}

type Entry = Readonly<Record<string, unknown>>;

const isEntry = (value: unknown): value is Entry => typeof value === 'object' && value !== null;

function entriesOf(piece: unknown): Entry[] {
  const list = isEntry(piece) ? (piece.cards ?? piece.data ?? piece) : [];
  return (Array.isArray(list) ? list : [list]).filter(isEntry).filter(({ layout }) => !LEFT_OUT.has(layout as string));
}

function collect(entries: readonly Entry[], collection: Collection): void {
  const cards = entries.filter((entry) => 'type_line' in entry || 'card_faces' in entry) as unknown as ScryfallCard[];
  const faces = entries.filter((entry) => 'types' in entry && 'type' in entry) as unknown as MtgjsonFace[];
  try {
    for (const card of cards) collection.add(fromScryfall(card), isPlayable(card));
    for (const card of facesByCard(faces)) collection.add(fromMtgjson(card), isPlayable(card[0]));
  } catch (error) {
    // A key that holds another kind of value than its format says.
    if (error instanceof TypeError) throw new SourceError('badCard', JSON.stringify(entries[0]).slice(0, 80));
    throw error;
  }
}

const isPlayable = ({ legalities }: ScryfallCard | MtgjsonFace): boolean =>
  !legalities || Object.values(legalities).some((legality) => legality !== 'not_legal');
