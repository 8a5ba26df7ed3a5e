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
