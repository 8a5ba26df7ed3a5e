import type { Session } from '../session/session.ts';
import { labelOf } from './content.ts';
import { notify, withdraw } from './notices.ts';
import { scenarioOf } from './scenario-of.ts';
import { Slot, slots } from './slot.ts';

/** In milliseconds. A long game waits longer, so that saving takes at most a tenth of the time. */
const SOONEST = 120;
const LATEST = 2_000;

const SAVE_NOW = 'uhrwerk:save';

/** Saves what is waiting to be, before somebody looks at it. */
export const saveNow = (): void => void dispatchEvent(new Event(SAVE_NOW));

/** Calls `save` soon after each call of `changed`, and at once if the page is about to go. */
export function saveSoon(save: () => void): { changed(): void; stirred(): void; stop(): void } {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pause = SOONEST;
  let isDue = false;
  function flush(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    isDue = false;
    const start = performance.now();
    save();
    pause = Math.min(LATEST, Math.max(SOONEST, 10 * (performance.now() - start)));
  }
  const listening = new AbortController();
  for (const event of [SAVE_NOW, 'beforeunload', 'pagehide', 'visibilitychange']) {
    addEventListener(event, flush, { signal: listening.signal });
  }
  return {
    changed() {
      timer ??= setTimeout(flush, pause);
      isDue = true;
    },
    /** For what is no loss, and so waits until the user pauses. */
    stirred() {
      if (isDue) return;
      clearTimeout(timer);
      timer = setTimeout(flush, 3 * pause);
    },
    stop() {
      listening.abort();
      flush();
    },
  };
}

/** A person has acted in it. */
export const hasNewMoves = ({ timeline }: Session): boolean => {
  const waiting = [...timeline.root.children];
  for (let move = waiting.pop(); move; move = waiting.pop()) {
    if (!('written' in move)) return true;
    waiting.push(...move.children);
  }
  return false;
};

interface Options {
  /** It is from the gallery, and so worth keeping only once somebody acts. */
  readonly isVisit: boolean;
  /** Storage does not have it as it is now. */
  readonly isUnsaved: boolean;
  readonly onSave: () => void;
}

/** Saves a session as it changes. Returns what stops that. */
export function autosave(session: Session, { isVisit, isUnsaved, onSave }: Options): () => void {
  const slot = slots.get(session.scenario) ?? new Slot();
  if (!isVisit) slots.set(session.scenario, slot);
  const saving = saveSoon(() => {
    try {
      const scenario = scenarioOf(session);
      const kind = isVisit && !hasNewMoves(session) ? 'visit' : 'game';
      void slot.save({ kind, text: JSON.stringify(scenario), ...labelOf(scenario, session.match.table().cards) });
      withdraw('unwritable');
      onSave();
    } catch (error) {
      notify({ kind: 'unwritable', detail: error instanceof Error ? error.message : String(error) });
    }
  });
  if (isUnsaved) saving.changed();
  let { tip } = session.timeline;
  const unsubscribe = session.subscribe(() => {
    if (session.timeline.tip === tip) saving.stirred();
    else saving.changed();
    ({ tip } = session.timeline);
  });
  return () => {
    unsubscribe();
    saving.stop();
  };
}
