import type { Game } from './game.ts';
import type { ObjectId } from './ids.ts';
import { objectAt, remember } from './objects.ts';

/** Gives an object a designation, for this turn or for as long as it stays where it is. */
export function mark(game: Game, id: ObjectId, name: string, thisTurn = false): void {
  const marks = { ...objectAt(game, id).memory.marks, [name]: thisTurn ? game.state.turn.number : null };
  remember(game, id, { marks });
}

export function isMarked(game: Game, id: ObjectId, name: string): boolean {
  const turn = objectAt(game, id).memory.marks?.[name];
  return turn === null || turn === game.state.turn.number;
}

export function unmark(game: Game, id: ObjectId, name: string): void {
  if (objectAt(game, id).memory.marks?.[name] === undefined) return;
  const { [name]: _, ...marks } = objectAt(game, id).memory.marks ?? {};
  remember(game, id, { marks });
}
