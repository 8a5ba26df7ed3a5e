import type { Game } from '@uhrwerk/engine';
import { type Cast, castIn } from '../casting/cast.ts';
import { microstepsUpTo } from './stops.ts';
import { type Cursor, endOf, type Move } from './timeline.ts';

/** The cast at the cursor, or else the latest of this turn. */
export function lastCast(game: Game, line: readonly Move[], cursor: Cursor): Cast | null {
  for (let at: Cursor | undefined = cursor; at;) {
    const microsteps = microstepsUpTo(line, at).filter(({ state }) => state.table === game.state.table);
    const cast = castIn(
      game,
      microsteps.filter(({ state }) => state.turn.number === game.state.turn.number),
    );
    if (cast || microsteps.some(({ state }) => state.turn.number < game.state.turn.number)) return cast;
    const earlier: Move | undefined = line[at.move.action - 1];
    at = earlier && endOf(earlier);
  }
  return null;
}
