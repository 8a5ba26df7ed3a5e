import type { CardRecord, CardSource } from '@uhrwerk/engine';
import { starterCards } from '@uhrwerk/engine/starter';
import {
  ATOMIC_CARDS,
  type CachedReply,
  mergeRecords,
  Pool,
  Scryfall,
  type SourceProblem,
  sizeOfDownload,
} from '@uhrwerk/oracle/sources';
import { cardsIn, type Holdings, NO_HOLDINGS } from './holdings.ts';
import { runImport } from './import.ts';
import { type KeptPool, lookedUpCards, ownCards, pools, shelf } from './shelf.ts';
import { type SiteSources, servedPool, siteSources } from './site.ts';

/** What there is to say about getting cards. */
type Activity =
  | { readonly kind: 'busy'; readonly file: string | null; readonly bytes: number; readonly total: number | null }
  | { readonly kind: 'done'; readonly isKept: boolean }
  | { readonly kind: 'failed'; readonly file: string | null; readonly problem: SourceProblem; readonly detail: string };

export interface LibraryView extends Holdings {
  readonly cards: CardSource;
  /** Until then, a name that is unknown may yet be a card's. */
  readonly isReady: boolean;
  readonly activity: Activity | null;
}

/** A download of all cards. Only MTGJSON's has German names and rulings. */
export interface Offer {
  readonly from: 'MTGJSON' | 'Scryfall';
  readonly url: string;
  readonly size: number | null;
}

const opened = (kept: KeptPool | undefined) => kept && Pool.open(kept.bytes);
const nothing = () => undefined;

/** The page's cards. It asks another host only in `offer`, `download`, `lookUp` and `lookUpRulings`. */
export class Library {
  #view: LibraryView;
  readonly #listeners = new Set<() => void>();
  #site: SiteSources = {};
  #scryfall: Scryfall | undefined;
  #opening: Promise<void> | undefined;
  #imports = Promise.resolve();
  #running = new AbortController();

  constructor(view: Partial<LibraryView> = {}) {
    this.#view = { ...NO_HOLDINGS, cards: starterCards, isReady: false, activity: null, ...view };
  }

  readonly view = (): LibraryView => this.#view;
  readonly subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** All the cards, once those that are stored have been read. */
  async cards(): Promise<CardSource> {
    if (!this.#view.isReady) this.#opening ??= this.#open();
    await this.#opening;
    return this.#view.cards;
  }

  /** Rejects with a `SourceError` if neither host answers. */
  async offer(): Promise<Offer> {
    await this.cards();
    const url = this.#site.mtgjson ?? ATOMIC_CARDS;
    try {
      return { from: 'MTGJSON', url, size: await sizeOfDownload(url) };
    } catch {
      return { from: 'Scryfall', ...(await (await this.#client()).bulkFile()) };
    }
  }

  download({ url, size }: Offer): Promise<void> {
    return this.#import(url, null, size);
  }

  addFile(file: File): Promise<void> {
    return this.#import(file, file.name, file.size);
  }

  /** Stops what is running, or puts away the news of what has ended. */
  dismiss(): void {
    this.#running.abort();
    this.#show({ activity: null });
  }

  /** Forgets all that can be had again. The user's own cards stay. */
  async removePool(): Promise<void> {
    const removals = this.#view.lookedUp.map(({ name }) => lookedUpCards.remove(name));
    await Promise.allSettled([pools.remove('user'), ...removals]);
    await this.#hold({ user: undefined, lookedUp: [] }, { activity: null });
  }

  /** Rejects with a `SourceError`. */
  async lookUp(names: readonly string[]): Promise<CardRecord[]> {
    const records = await (await this.#client()).lookUp(names);
    await this.#remember(records);
    return records;
  }

  /** Rejects with a `SourceError`. */
  async lookUpRulings(name: string): Promise<void> {
    const scryfall = await this.#client();
    const record = await scryfall.named(name);
    if (record?.name === name) await this.#remember([{ ...record, rulings: await scryfall.rulings(name) }]);
  }

  /** The card can be played at once. Rejects if it could not be stored as well. */
  async keepOwn(record: CardRecord): Promise<void> {
    await this.cards();
    await this.#hold({ own: [...this.#view.own.filter(({ name }) => name !== record.name), record] });
    await ownCards.set(record.name, record);
  }

  async removeOwn(name: string): Promise<void> {
    await this.#hold({ own: this.#view.own.filter((record) => record.name !== name) });
    await ownCards.remove(name).catch(nothing);
  }

  async #open(): Promise<void> {
    const stored = Promise.all([pools.get('user'), ownCards.all(), lookedUpCards.all()]).catch(() => [] as const);
    this.#site = await siteSources();
    const served = await servedPool(this.#site).catch(this.#siteUnreachable);
    const [user, own = [], lookedUp = []] = await stored;
    await this.#hold({ user: opened(user), served: opened(served), own, lookedUp }).catch(this.#siteUnreachable);
    this.#show({ isReady: true });
  }

  /** The served pool or the compiler could not be loaded. */
  readonly #siteUnreachable = (): undefined => {
    this.#show({ activity: { kind: 'failed', file: null, problem: 'unreachable', detail: `(${location.host})` } });
  };

  async #client(): Promise<Scryfall> {
    await this.cards();
    const replies = shelf<CachedReply>('scryfall');
    this.#scryfall ??= new Scryfall({
      address: this.#site.scryfall,
      cache: {
        get: (key) => replies.get(key).catch(nothing),
        set: (key, reply) => replies.set(key, reply).catch(nothing),
      },
    });
    return this.#scryfall;
  }

  async #remember(records: readonly CardRecord[]): Promise<void> {
    const lookedUp = mergeRecords(records, this.#view.lookedUp);
    await this.#hold({ lookedUp });
    await Promise.allSettled(lookedUp.slice(0, records.length).map((each) => lookedUpCards.set(each.name, each)));
  }

  /** One after the other, since each adds to the last. */
  #import(from: Blob | string, file: string | null, total: number | null): Promise<void> {
    const run = async () => {
      await this.cards();
      this.#running = new AbortController();
      const onProgress = (bytes: number) => this.#show({ activity: { kind: 'busy', file, bytes, total } });
      onProgress(0);
      const result = await runImport({ from, known: this.#view.user?.bytes }, onProgress, this.#running.signal);
      if (result.kind === 'failed') this.#show({ activity: { ...result, file } });
      if (result.kind !== 'done') return;
      const activity = { kind: 'done', isKept: result.isKept } as const;
      await this.#hold({ user: opened(result.pool) }, { activity }).catch(this.#siteUnreachable);
      // Otherwise the browser may clear the cards when it runs short of room.
      void navigator.storage?.persist();
    };
    this.#imports = this.#imports.then(run, run);
    return this.#imports;
  }

  async #hold(change: Partial<Holdings>, news: Partial<LibraryView> = {}): Promise<void> {
    this.#view = { ...this.#view, ...change };
    this.#show({ cards: await cardsIn(this.#view), ...news });
  }

  #show(change: Partial<LibraryView>): void {
    this.#view = { ...this.#view, ...change };
    for (const listener of this.#listeners) listener();
  }
}

export const library = new Library();
