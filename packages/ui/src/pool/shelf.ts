import type { CardRecord } from '@uhrwerk/engine';
import { createStore, del, get, set, values } from 'idb-keyval';

/** Each item has a key of its own, so that two tabs don't overwrite each other. Where storage is blocked, all reject. */
export interface Shelf<Item> {
  get(key: string): Promise<Item | undefined>;
  all(): Promise<Item[]>;
  set(key: string, item: Item): Promise<void>;
  remove(key: string): Promise<void>;
}

export function shelf<Item>(name: string): Shelf<Item> {
  const store = createStore(`uhrwerk-${name}`, name);
  return {
    get: async (key) => get(key, store),
    all: async () => values(store),
    set: async (key, item) => set(key, item, store),
    remove: async (key) => del(key, store),
  };
}

export interface KeptPool {
  /** What `Pool.open` takes. */
  readonly bytes: Uint8Array;
  /** Of the user's pool, when it last changed. Of a served one, the file that it came from. */
  readonly stamp: string;
}

/** Under `user` what was downloaded or read from files, and under `served` the pool of `uhrwerk serve --cards`. */
export const pools = shelf<KeptPool>('pools');
export const ownCards = shelf<CardRecord>('own-cards');
export const lookedUpCards = shelf<CardRecord>('looked-up-cards');
