import type { Face } from '../cards/card.ts';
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

/** For what follows from one object and its characteristics alone. It outlasts a board that leaves them as they were. */
export function keptWithObject<Value>(compute: (game: Game, object: GameObject) => Value) {
  const bySlot: { readonly object: GameObject; readonly changedTo: Face | undefined; readonly value: Value }[] = [];
  return (game: Game, { changed }: Board, object: GameObject): Value => {
    const slot = slotOf(object.id);
    const changedTo = changed?.get(object.id)?.face;
    const kept = bySlot[slot];
    if (kept?.object === object && kept.changedTo === changedTo) return kept.value;
    const value = compute(game, object);
    bySlot[slot] = { object, changedTo, value };
    return value;
  };
}
