import type { Game } from '../game.ts';
import { loadGame, newPlace, type Place, revisionOf, saveGame } from './shelf.ts';

/** A tap that drops more undone entries than this may be a slip, so the game as it was stays in storage. */
const MOST_DROPPED = 10;

/**
 * Saves a game now and after each change, and keeps it in step with other tabs, until the returned function is called.
 * A write that fails is made up for with the next.
 */
export function keep(game: Game, start: Place, report: (saved: boolean) => void): () => void {
  const tabs = new BroadcastChannel('uhrwerk-table');
  let place = start;
  /** The first entry that storage may lack, or `null` if it has everything. */
  let unsaved: number | null = null;
  let isWriting = false;
  let branches = false;
  let queue = Promise.resolve();

  const enqueue = (job: () => Promise<void>) => {
    queue = queue.then(job);
  };
  const markUnsaved = (from: number) => {
    unsaved = Math.min(unsaved ?? from, from);
  };

  async function write() {
    const from = unsaved;
    if (from === null) return;
    unsaved = null;
    isWriting = true;
    if (branches) place = newPlace();
    branches = false;
    try {
      place = await saveGame(game.evening, place, from);
      tabs.postMessage(place.id);
      report(true);
    } catch {
      markUnsaved(from);
      report(false);
    }
    isWriting = false;
  }

  async function catchUp() {
    if (document.hidden || ((await revisionOf(place.id)) ?? 0) <= place.revision) return;
    const newer = await loadGame(place.id);
    if (unsaved !== null) return;
    place = newer.place;
    game.adopt(newer.evening);
  }

  const save = (from: number, dropped = 0) => {
    branches ||= dropped > MOST_DROPPED;
    markUnsaved(branches ? 0 : from);
    enqueue(write);
  };
  // If storage can't be read, this tab plays on as it is, and its next write reports the trouble.
  const look = () => enqueue(() => catchUp().catch(() => {}));

  const warn = (leaving: Event) => {
    if (isWriting || unsaved !== null) leaving.preventDefault();
  };

  game.onEdit = save;
  window.addEventListener('beforeunload', warn);
  tabs.onmessage = look;
  document.addEventListener('visibilitychange', look);
  if (start.revision === 0) save(0);

  return () => {
    game.onEdit = null;
    window.removeEventListener('beforeunload', warn);
    document.removeEventListener('visibilitychange', look);
    tabs.onmessage = null;
    enqueue(async () => tabs.close());
  };
}
