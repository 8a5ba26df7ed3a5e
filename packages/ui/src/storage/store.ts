import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Message } from '../text/index.ts';

export interface SavedGame {
  readonly id: string;
  readonly savedAt: number;
  /** A scenario file. */
  readonly text: string;
  /**
   * A `draft` is the editor's text, which may be unfinished. A `visit` is a situation of the gallery in which nothing
   * was done. The others are written as JSON, so that opening them takes no YAML parser.
   */
  readonly kind: 'game' | 'draft' | 'visit';
  readonly title: Message;
  readonly actions: number;
}

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame; indexes: { savedAt: number } };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** Rejects where storage is blocked. The next call tries again. */
async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    opened = undefined;
  };
  try {
    opened ??= openDB<Schema>('uhrwerk-games', 1, {
      upgrade: (db) => db.createObjectStore('games', { keyPath: 'id' }).createIndex('savedAt', 'savedAt'),
      terminated: forget,
    });
    return await opened;
  } catch (error) {
    forget();
    throw error;
  }
}

export async function putGame(game: SavedGame): Promise<void> {
  const transaction = (await database()).transaction('games', 'readwrite');
  const put = transaction.store.put(game);
  // A page that is closing would not live to commit it later.
  transaction.commit();
  await Promise.all([put, transaction.done]);
}

/** Unless another tab has changed it since. */
export async function removeGame({ id, savedAt }: Pick<SavedGame, 'id' | 'savedAt'>): Promise<void> {
  const transaction = (await database()).transaction('games', 'readwrite');
  if ((await transaction.store.get(id))?.savedAt === savedAt) await transaction.store.delete(id);
  await transaction.done;
}

/** The newest first. */
export async function allGames(): Promise<SavedGame[]> {
  return (await (await database()).getAllFromIndex('games', 'savedAt')).reverse();
}

/** The one with this id, or else the newest. */
export async function lastGame(id: string | null): Promise<SavedGame | undefined> {
  const db = await database();
  const own = id === null ? undefined : await db.get('games', id);
  return own ?? (await db.transaction('games').store.index('savedAt').openCursor(null, 'prev'))?.value;
}
