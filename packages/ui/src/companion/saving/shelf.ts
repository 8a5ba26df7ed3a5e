import type { Entry, Evening } from '@uhrwerk/engine/paper';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Head, headOf, replay } from './file.ts';

/** A game in storage, without its log. */
export interface Shelved {
  readonly id: string;
  /** Counts its writes, so that a tab can tell when another has written. */
  readonly revision: number;
  readonly touchedAt: number;
  readonly head: Head;
  /** Latecomers too. */
  readonly players: readonly string[];
  /** By name, once the game is over. */
  readonly winners: readonly string[] | null;
}

export type Place = Pick<Shelved, 'id' | 'revision'>;

interface Schema extends DBSchema {
  games: { key: string; value: Shelved };
  /** One record each, so that a tap writes no more late in the evening than early. */
  entries: { key: [id: string, index: number]; value: Entry };
}

export const newPlace = (): Place => ({ id: crypto.getRandomValues(new Uint32Array(2)).join('-'), revision: 0 });

let connection: Promise<IDBPDatabase<Schema>> | null = null;

/** A connection that failed or was lost is made anew the next time. */
function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = null;
  };
  connection ??= openDB<Schema>('uhrwerk-table', 1, {
    upgrade(created) {
      created.createObjectStore('games', { keyPath: 'id' });
      created.createObjectStore('entries');
    },
    terminated: forget,
  }).catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection;
}

const STORES = ['games', 'entries'] as const;
const entriesOf = (id: string, from = 0) => IDBKeyRange.bound([id, from], [id, Number.POSITIVE_INFINITY]);

/** The time now, unless the clock has stood still or been put back: the page must reopen on the latest game. */
const laterThan = (games: readonly Shelved[]): number =>
  Math.max(Date.now(), ...games.map(({ touchedAt }) => touchedAt + 1));

/** The one that was touched last comes first. */
export async function listGames(): Promise<Shelved[]> {
  const games = await (await database()).getAll('games');
  return games.sort((a, b) => b.touchedAt - a.touchedAt);
}

export const revisionOf = async (id: string): Promise<number | undefined> =>
  (await (await database()).get('games', id))?.revision;

export async function loadGame(id: string): Promise<{ evening: Evening; place: Place }> {
  const reading = (await database()).transaction(STORES);
  const [game, log] = await Promise.all([
    reading.objectStore('games').get(id),
    reading.objectStore('entries').getAll(entriesOf(id)),
  ]);
  return { evening: replay({ ...game?.head, log }), place: { id, revision: game?.revision ?? 0 } };
}

/**
 * Writes the entries from index `from` on, and returns where the game now is. If another tab has changed or deleted
 * it meanwhile, it is written whole as a game of its own, so that neither tab's play is lost.
 */
export async function saveGame(evening: Evening, known: Place, from: number): Promise<Place> {
  const summary = { head: headOf(evening), ...namesOf(evening) };
  const steps = [...evening.steps];
  // Strict, because the battery may give out the next moment.
  const writing = (await database()).transaction(STORES, 'readwrite', { durability: 'strict' });
  const [games, entries] = [writing.objectStore('games'), writing.objectStore('entries')];
  const write = async (): Promise<Place> => {
    const all = await games.getAll();
    const isOurs = (all.find(({ id }) => id === known.id)?.revision ?? 0) === known.revision;
    const { id, revision } = isOurs ? known : newPlace();
    const first = isOurs ? from : 0;
    const place = { id, revision: revision + 1 };
    await Promise.all([
      games.put({ ...place, ...summary, touchedAt: laterThan(all) }),
      entries.delete(entriesOf(id, first)),
      ...steps.slice(first).map(({ entry }, index) => entries.put(entry, [id, first + index])),
    ]);
    return place;
  };
  const [place] = await Promise.all([write(), writing.done]);
  return place;
}

/** Makes it the game that the page opens on. */
export async function touchGame(id: string): Promise<void> {
  const { store, done } = (await database()).transaction('games', 'readwrite');
  const all = await store.getAll();
  const game = all.find((each) => each.id === id);
  await Promise.all([game && store.put({ ...game, touchedAt: laterThan(all) }), done]);
}

export async function deleteGame(id: string): Promise<void> {
  const writing = (await database()).transaction(STORES, 'readwrite');
  await Promise.all([
    writing.objectStore('games').delete(id),
    writing.objectStore('entries').delete(entriesOf(id)),
    writing.done,
  ]);
}

function namesOf({ tables: [table] }: Evening): Pick<Shelved, 'players' | 'winners'> {
  const players = table?.seats.map(({ name }) => name) ?? [];
  return { players, winners: table?.result?.winners.map((player) => players[player] as string) ?? null };
}
