import { foldName } from '@uhrwerk/engine/cards';
import type { CardRecord, Ruling } from '../record.ts';
import { recordsIn } from './bulk.ts';
import { mergeRecords } from './collection.ts';
import { downloadBulk } from './download.ts';
import { SourceError } from './errors.ts';
import { ScryfallApi, type ScryfallOptions } from './scryfall-api.ts';
import type { OnProgress } from './text-stream.ts';

interface List<Item> {
  readonly data: readonly Item[];
  readonly has_more?: boolean;
  readonly next_page?: string;
}

interface BulkData {
  readonly updated_at: string;
  readonly jsonl_download_uri?: string;
  readonly download_uri?: string;
  readonly compressed_size?: number;
}

export interface BulkFile {
  readonly url: string;
  readonly updated: string;
  /** In bytes, as it is downloaded. */
  readonly size: number | null;
}

/** What `/cards/collection` takes at once. */
const BATCH = 75;
/** At two a second, this many take two minutes. */
const MAX_GUESSES = 240;

const query = (parameters: Record<string, string>): string => new URLSearchParams(parameters).toString();

/** `/cards/collection` knows a card with two faces by the name of one. */
const frontOf = (name: string): string => name.split('/')[0]?.trim() ?? '';

/** Cards from Scryfall. Every method throws a `SourceError` if it can't get an answer. */
export class Scryfall {
  readonly #api: ScryfallApi;

  constructor(options?: ScryfallOptions) {
    this.#api = new ScryfallApi(options);
  }

  /** Scryfall's best guess at a name in any language, or null if it has none or too many. */
  async named(name: string): Promise<CardRecord | null> {
    return recordsIn(await this.#api.get(`/cards/named?${query({ fuzzy: name })}`))[0] ?? null;
  }

  /**
   * The cards for names in English or another language: in batches first, and then a few of the rest one by one.
   * A guess at a mistyped name comes under its right one, and so serves as a suggestion.
   */
  async lookUp(names: readonly string[]): Promise<CardRecord[]> {
    const found = await this.collection(names);
    const records = [...found.values()];
    for (const name of [...new Set(names)].filter((each) => !found.has(each)).slice(0, MAX_GUESSES)) {
      const guess = await this.named(name);
      if (guess) records.push(guess);
    }
    return mergeRecords(records);
  }

  /** By exact English names. One that is missing from the result is not Scryfall's. */
  async collection(names: readonly string[]): Promise<Map<string, CardRecord>> {
    const keyOf = (name: string) => `name:${foldName(frontOf(name))}`;
    const found = new Map<string, CardRecord>();
    const unasked: string[] = [];
    for (const name of new Set(names)) {
      const known = await this.#api.recall<CardRecord>(keyOf(name));
      if (known) found.set(name, known);
      else if (known === undefined && frontOf(name) !== '') unasked.push(name);
    }
    for (let first = 0; first < unasked.length; first += BATCH) {
      const batch = unasked.slice(first, first + BATCH);
      const identifiers = batch.map((name) => ({ name: frontOf(name) }));
      const reply = await this.#api.ask('/cards/collection', { identifiers });
      if (!reply) throw new SourceError('refused', '(404)');
      // Misses leave no gap in the reply, so cards are matched by name and not by position.
      const records = recordsIn(reply);
      for (const name of batch) {
        const isNamed = (named: { name: string }) => keyOf(named.name) === keyOf(name);
        // A card's name can also be that of another's second face.
        const record = records.find(isNamed) ?? records.find(({ card_faces }) => card_faces.some(isNamed));
        if (record) found.set(name, record);
        await this.#api.remember(keyOf(name), record ?? null);
      }
    }
    return found;
  }

  /** A search in Scryfall's syntax, page by page until there are `limit` cards. */
  async search(text: string, limit: number): Promise<CardRecord[]> {
    const cards: unknown[] = [];
    let path: string | undefined = `/cards/search?${query({ q: text })}`;
    while (path !== undefined && cards.length < limit) {
      const page: List<unknown> | null = await this.#api.get(path);
      cards.push(...(page?.data ?? []));
      const next: string | false | undefined = page?.has_more && page.data.length > 0 && page.next_page;
      path = next ? `/cards/search${new URL(next).search}` : undefined;
    }
    return recordsIn(cards.slice(0, limit));
  }

  /** Those of Wizards of the Coast, without Scryfall's own notes. */
  async rulings(name: string): Promise<Ruling[]> {
    const card = await this.#api.get<{ id: string }>(`/cards/named?${query({ fuzzy: name })}`);
    type Listed = List<{ source: string; published_at: string; comment: string }>;
    const list = card && (await this.#api.get<Listed>(`/cards/${encodeURIComponent(card.id)}/rulings`));
    const official = list?.data.filter(({ source }) => source === 'wotc') ?? [];
    return official.map(({ published_at, comment }) => ({ date: published_at, text: comment }));
  }

  /** Today's file with one printing of each card. */
  async bulkFile(): Promise<BulkFile> {
    const bulk = await this.#api.ask<BulkData>('/bulk-data/oracle-cards');
    const url = bulk?.jsonl_download_uri ?? bulk?.download_uri;
    if (!bulk || !url) throw new SourceError('refused', 'It names no bulk file.');
    return { url, updated: bulk.updated_at, size: bulk.compressed_size ?? null };
  }

  download({ url }: BulkFile, onProgress?: OnProgress): Promise<CardRecord[]> {
    return downloadBulk(url, onProgress, { headers: this.#api.headers });
  }
}
