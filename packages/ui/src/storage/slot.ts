import type { Scenario } from '@uhrwerk/scenario/run';
import { stored } from '../debugger/preferences.ts';
import { notify, withdraw } from './notices.ts';
import { putGame, removeGame, type SavedGame } from './store.ts';
import { remember } from './tab.ts';

export type Content = Omit<SavedGame, 'id' | 'savedAt'>;

/** Nothing is lost with a visit, so the next one takes its place. */
const VISIT = 'visit';

/**
 * Where one piece of work is saved. Each has an id of its own, also if it goes on from a saved game, so no tab ever writes
 * over another's. The game that it goes on from is removed once this one holds all of it.
 */
export class Slot {
  readonly #id = crypto.getRandomValues(new Uint32Array(3)).join('-');
  #replaces: SavedGame | undefined;
  #saved: SavedGame | undefined;

  constructor(replaces?: SavedGame) {
    this.#replaces = replaces;
  }

  /** What storage has of this work. */
  get saved(): SavedGame | undefined {
    return this.#saved ?? this.#replaces;
  }

  /** It never rejects: if storage fails, the page says so and offers the file. */
  async save(content: Content): Promise<void> {
    const game = { ...content, id: content.kind === 'visit' ? VISIT : this.#id, savedAt: Date.now() };
    this.#saved = game;
    try {
      remember('game', game.id);
      await putGame(game);
      stored('localStorage', (storage) => storage.setItem('uhrwerk.hasGames', 'yes'));
      withdraw('unsaved');
      const replaced = this.#replaces;
      this.#replaces = undefined;
      if (replaced && replaced.id !== VISIT) await removeGame(replaced);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      if (content.kind !== 'visit')
        notify({ kind: 'unsaved', cause: isFull ? 'full' : 'blocked', latest: () => this.#saved ?? game });
    }
  }
}

/** By the scenario that a session was opened with. */
export const slots = new WeakMap<Scenario, Slot>();
