import type { CardSource, Input } from '@uhrwerk/engine';
import { type Depth, nextStop } from './stops.ts';
import { type Cursor, endOf, isAtRest, type Move, microstepAt, type Timeline } from './timeline.ts';

export interface View {
  readonly cursor: Cursor;
  readonly table: number;
  /** The message of an error in the engine. The game is as it was before the input. */
  readonly fault: string | null;
  readonly faultyInput?: { readonly input: Input; readonly table: number } | undefined;
  /** The cursor rests on a refusal for a moment, before the game is seen to roll back. */
  readonly lingering: boolean;
  /** An input has led here, so the game goes on by itself, even along a line that it has taken before. */
  readonly isPlayed?: boolean;
}

/** A timeline and a cursor in it. It runs no rules, and so can be stepped through before they are loaded. */
export class Replay {
  readonly timeline: Timeline;
  readonly cards: CardSource;
  readonly #listeners = new Set<() => void>();
  #view: View;

  constructor(timeline: Timeline, cards: CardSource, cursor = endOf(timeline.root)) {
    this.timeline = timeline;
    this.cards = cards;
    this.#view = { cursor, table: cursor.move.table, fault: null, lingering: false };
  }

  /** These two are what `useSyncExternalStore` takes. */
  readonly view = (): View => this.#view;
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Nothing has happened after the cursor yet. */
  get isAtTip(): boolean {
    return this.#view.cursor.move === this.timeline.tip && isAtRest(this.#view.cursor);
  }

  goTo(cursor: Cursor): void {
    this.show({ cursor, table: cursor.move.depth > 0 ? microstepAt(cursor).state.table : this.#view.table });
  }

  step(direction: 1 | -1, depth: Depth = 'judge'): void {
    const stop = nextStop(this.timeline.line, this.#view.cursor, direction, depth);
    if (stop) this.goTo(stop);
  }

  follow(branch: Move): void {
    this.timeline.follow(branch);
    this.goTo(endOf(branch));
  }

  showTable(table: number): void {
    this.show({ table });
  }

  protected show(change: Partial<View>): void {
    this.#view = { ...this.#view, fault: null, faultyInput: undefined, lingering: false, isPlayed: false, ...change };
    for (const listener of this.#listeners) listener();
  }
}
