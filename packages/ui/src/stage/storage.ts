import { openDB } from 'idb';
import { withdraw } from '../storage/notices.ts';

const PREFIX = 'storybook.';
const apart = (name: string) => (name.startsWith('uhrwerk') ? PREFIX + name : name);
const isOfStories = (name: string) => name.startsWith(apart('uhrwerk'));

/** Storybook is published at the app's origin, and no story may read or change what somebody has saved there. */
export function keepStorageApart(): void {
  const { open } = IDBFactory.prototype;
  const { getItem, setItem } = Storage.prototype;
  IDBFactory.prototype.open = function (name, version) {
    return open.call(this, apart(name), version);
  };
  Storage.prototype.getItem = function (key) {
    return getItem.call(this, apart(key));
  };
  Storage.prototype.setItem = function (key, value) {
    setItem.call(this, apart(key), value);
  };
}

/** A `beforeEach` after which the stories' storage holds nothing but the toolbar's language. */
export async function emptyStorage({ globals }: { globals: { locale?: string } }): Promise<void> {
  for (const { name = '' } of await indexedDB.databases()) {
    if (!isOfStories(name)) continue;
    const database = await openDB(name);
    await Promise.all([...database.objectStoreNames].map((store) => database.clear(store)));
    database.close();
  }
  for (const area of [localStorage, sessionStorage]) {
    for (const key of Object.keys(area).filter(isOfStories)) area.removeItem(key);
  }
  localStorage.setItem(apart('uhrwerk.locale'), globals.locale ?? 'en');
  for (const kind of ['unsaved', 'unwritable', 'unopened'] as const) withdraw(kind);
}

/** A `beforeEach` after which storage refuses everything, until the story is left. */
export function blockStorage(): () => void {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = () => {
    throw new DOMException('Storage is blocked', 'SecurityError');
  };
  return () => {
    IDBDatabase.prototype.transaction = transaction;
  };
}
