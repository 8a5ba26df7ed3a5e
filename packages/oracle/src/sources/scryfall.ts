import { foldName } from '@uhrwerk/engine/cards';
import type { CardRecord, Ruling } from '../record.ts';
import { recordsIn } from './bulk.ts';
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
const MAX_PAGES = 200;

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

  /** English names that complete `text`. */
  async autocomplete(text: string): Promise<readonly string[]> {
    return (await this.#api.get<List<string>>(`/cards/autocomplete?${query({ q: text })}`))?.data ?? [];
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
      // Misses leave no gap in the reply, so cards are matched by name and not by position.
      const records = recordsIn(await this.#api.ask('/cards/collection', { identifiers }));
      for (const name of batch) {
        const record = records.find(({ card_faces }) => card_faces.some((face) => keyOf(face.name) === keyOf(name)));
        if (record) found.set(name, record);
        await this.#api.remember(keyOf(name), record ?? null);
      }
    }
    return found;
  }

  /** Every page of a search in Scryfall's syntax. */
  async search(text: string): Promise<CardRecord[]> {
    const cards: unknown[] = [];
    let path: string | undefined = `/cards/search?${query({ q: text })}`;
    for (let pages = 0; path !== undefined; pages++) {
      if (pages === MAX_PAGES) throw new SourceError('tooLarge', `The search has more than ${MAX_PAGES} pages.`);
      const page: List<unknown> | null = await this.#api.get(path);
      cards.push(...(page?.data ?? []));
      path = page?.has_more && page.next_page ? `/cards/search${new URL(page.next_page).search}` : undefined;
    }
    return recordsIn(cards);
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
