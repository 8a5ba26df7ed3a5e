import type { Game } from '../state/game.ts';
import { slotOf } from '../state/ids.ts';
import type { GameObject } from '../state/state.ts';
import type { Board } from './board.ts';

let slots = 0;

/** A place for what holds as long as a board does. */
export function keptWithBoard<Value>(empty: () => Value): (board: Board) => Value {
  const slot = slots++;
  return ({ kept }) => {
    kept[slot] ??= empty();
    return kept[slot] as Value;
  };
}

/** For what follows from one object and the board alone. */
export function keptWithObject<Value>(compute: (game: Game, object: GameObject) => Value) {
  const bySlot: { readonly object: GameObject; readonly board: Board; readonly value: Value }[] = [];
  return (game: Game, board: Board, object: GameObject): Value => {
    const slot = slotOf(object.id);
    const kept = bySlot[slot];
    if (kept?.object === object && kept.board === board) return kept.value;
    const value = compute(game, object);
    bySlot[slot] = { object, board, value };
    return value;
  };
}
