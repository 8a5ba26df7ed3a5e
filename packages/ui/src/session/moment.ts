import { type Game, gameAt, type Question } from '@uhrwerk/engine';
import type { View } from './replay.ts';
import { isAtRest, type Microstep, microstepAt } from './timeline.ts';

export interface Moment extends View {
  /** The table in view, at the cursor. */
  readonly game: Game;
  readonly microstep: Microstep;
  /** What can be answered here. In the middle of a move that is nothing. */
  readonly question: Question | null;
}

/** `resting` is the table in view as the cursor's move has left it. Between two questions a microstep stands in. */
export function momentOf(view: View, resting: Game): Moment {
  const microstep = microstepAt(view.cursor);
  if (isAtRest(view.cursor) || microstep.state.table !== view.table)
    return { ...view, microstep, game: resting, question: resting.question };
  const game = { ...gameAt(resting, microstep.state), position: microstep.position, question: null };
  return { ...view, microstep, game, question: null };
}
