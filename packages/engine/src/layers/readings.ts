import { Aspect } from '../state/aspects.ts';
import type { Game } from '../state/game.ts';
import type { Board } from './board.ts';

/** Something that the layers asked, whose answer can change while the permanents stay as they are. */
export interface Reading {
  readonly aspects: number;
  /** How far the layers had got. */
  readonly changed: Board['changed'];
  readonly read: (game: Game) => unknown;
  readonly value: unknown;
}

/** Reads a value for the board, and notes it if these `aspects` of the game may change it. */
export function take<Value>(game: Game, board: Board, aspects: number, read: (game: Game) => Value): Value {
  const value = read(game);
  if (aspects !== Aspect.none) {
    board.reads |= aspects;
    board.readings.push({ aspects, changed: board.changed && new Map(board.changed), read, value });
  }
  return value;
}

/** For what is not worth reading again: any such change drops the board. */
export function dependOn(board: Board, aspects: number): void {
  board.reads |= aspects;
  board.fragile |= aspects;
}

/** If every reading comes out as it did, so would the whole board. */
export function readsTheSame(game: Game, board: Board, changes: number): boolean {
  if (board.fragile & changes) return false;
  const finished = board.changed;
  const isSame = board.readings.every(({ aspects, changed, read, value }) => {
    if (!(aspects & changes)) return true;
    board.changed = changed;
    return areEqual(read(game), value);
  });
  board.changed = finished;
  return isSame;
}

const areEqual = (a: unknown, b: unknown): boolean =>
  a === b || (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, at) => item === b[at]));
