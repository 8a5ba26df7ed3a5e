import type { Action, Entry, Evening, Plan, Refusal, Step, TableState } from '@uhrwerk/engine/paper';

/** Taps on one counter that follow each other within this time are one change, in the log and for undo. */
export const RUNNING_CHANGE_MS = 2500;

/** The game as it stands. Each change makes a new one. */
export interface View {
  readonly plan: Plan;
  readonly tables: readonly TableState[];
  /** Without those that were undone. */
  readonly steps: readonly Step[];
  readonly canRedo: boolean;
}

export const lastTap = ({ plan, steps }: View): string => steps.at(-1)?.entry.at ?? plan.startedAt;

/** An evening that the page can watch. */
export class Game {
  /** Hears of each change made here, with the first entry that may differ and the undone ones that it drops. */
  onEdit: ((from: number, dropped: number) => void) | null = null;
  readonly #listeners = new Set<() => void>();
  #evening: Evening;
  #view: View;

  constructor(evening: Evening) {
    this.#evening = evening;
    this.#view = viewOf(evening);
  }

  get evening(): Evening {
    return this.#evening;
  }

  view = (): View => this.#view;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** `table` counts from 0. */
  act(action: Action, table: number, now = new Date()): Refusal | null {
    const evening = this.#evening;
    const entry: Entry = { at: now.toISOString(), table: table + 1, ...action };
    const whole = this.#view.canRedo ? null : continued(evening.steps.at(-1)?.entry, entry);
    const from = evening.done - (whole ? 1 : 0);
    const dropped = evening.steps.length - evening.done;
    const refusal = evening.add(entry);
    if (refusal) return refusal;
    if (whole) {
      evening.goTo(from);
      if (whole.by === 0) evening.forgetUndone();
      else evening.add(whole);
    }
    this.#edited(from, dropped);
    return null;
  }

  undo = (): void => this.goTo(this.#evening.done - 1);
  redo = (): void => this.goTo(this.#evening.done + 1);

  goTo(done: number): void {
    this.#evening.goTo(done);
    this.#edited(this.#evening.steps.length);
  }

  /** Goes on with the game as another tab has left it. */
  adopt(evening: Evening): void {
    this.#evening = evening;
    this.#publish();
  }

  #edited(from: number, dropped = 0): void {
    this.#publish();
    this.onEdit?.(from, dropped);
  }

  #publish(): void {
    this.#view = viewOf(this.#evening);
    for (const listener of this.#listeners) listener();
  }
}

const viewOf = ({ plan, tables, steps, done }: Evening): View => ({
  plan,
  tables,
  steps: steps.slice(0, done),
  canRedo: done < steps.length,
});

/** Both as one entry, if the second carries on the first. */
function continued(last: Entry | undefined, next: Entry) {
  if (!last || !('by' in last) || !('by' in next) || last.do !== next.do || last.player !== next.player) return null;
  return Date.parse(next.at) - Date.parse(last.at) < RUNNING_CHANGE_MS ? { ...next, by: last.by + next.by } : null;
}
