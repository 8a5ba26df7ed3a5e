import type { CardSource } from '../cards/card.ts';
import type { Replacement } from '../cards/continuous.ts';
import type { ManaSymbols } from '../cards/terms.ts';
import type { Active, Basis, Board } from '../layers/board.ts';
import type { Run } from '../run/run.ts';
import { copyState } from './copies.ts';
import type { GameEvent } from './events.ts';
import type { Prints } from './printed.ts';
import type { GameState } from './state.ts';

/** What every rule function takes: one table's state, its cards, and what has been worked out from both. */
export interface Game extends Run<GameState> {
  readonly cards: CardSource;
  readonly prints: Prints;
  /** The result of the layers, for as long as it holds. */
  board: Board | null;
  /** The moment for which it was last confirmed, and the `Aspect`s of objects and events that have changed since. */
  basis: Basis | null;
  touched: number;
  /** `objects` and `history` are copied on a task's first write, and changed in place from then on. */
  ownsObjects: boolean;
  ownsHistory: boolean;
  /** The choices of mana that a planned mana ability has still to make. */
  plannedMana: readonly ManaSymbols[] | null;
  /** The replacement effects whose own instructions are being carried out (614.5). */
  replacing: readonly Active<Replacement>[];
  /** The replacement and prevention effects that have more to do once these events have happened. */
  sequels: readonly { readonly candidate: Active<Replacement>; readonly event: GameEvent }[];
  /** Events that belong to one that is not over yet, and have triggered nothing so far. */
  unseen: readonly GameEvent[] | null;
  /** What guards have worked out once the task had ended. */
  memo: unknown[] | null;
  /** The same, of the game that this one began as. */
  readonly inherited: readonly unknown[] | null;
}

const NONE: readonly never[] = [];

/** The same table at another moment, such as a trace entry's, for the readers. */
export const gameAt = (game: Game, state: GameState): Game => fork(game, state);

/** A copy to write to: for a task, or to try something out. */
export function fork(game: Game, state: GameState = game.state): Game {
  // Both now share the arrays, so whichever writes next must copy them.
  game.ownsObjects = false;
  game.ownsHistory = false;
  return {
    state: copyState(state),
    settings: game.settings,
    position: game.position,
    question: game.question,
    refusal: game.refusal,
    task: game.task,
    trace: null,
    cards: game.cards,
    prints: game.prints,
    board: state === game.state ? game.board : null,
    basis: game.basis,
    touched: game.touched,
    ownsObjects: false,
    ownsHistory: false,
    plannedMana: null,
    replacing: NONE,
    sequels: NONE,
    unseen: null,
    memo: null,
    inherited: state === game.state ? game.memo : null,
  };
}

let memoSlots = 0;

export interface Memoized<Value> {
  (game: Game): Value;
  /** For a task that has not yet written anything: what the guard that led to it found. */
  atStart(game: Game): Value;
}

/** For what several guards need to know about the same game. Never call the result on a draft that will still change. */
export function memoized<Value>(compute: (game: Game) => Value): Memoized<Value> {
  const slot = memoSlots++;
  const get = (game: Game) => {
    game.memo ??= new Array(memoSlots);
    if (game.memo[slot] === undefined) game.memo[slot] = compute(game);
    return game.memo[slot] as Value;
  };
  return Object.assign(get, {
    atStart: (game: Game) => (game.inherited?.[slot] as Value | undefined) ?? compute(game),
  });
}
