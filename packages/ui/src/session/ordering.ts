import type { Scope } from '@uhrwerk/engine';
import { type Cursor, endOf, type Move, microstepAt } from './timeline.ts';

/** Where this trigger's controller orders it among others (603.3b): earlier in the turn, or later in the cursor's action. */
export function orderingOf(line: readonly Move[], cursor: Cursor, { self, event, you }: Scope): Cursor | null {
  const { table, turn } = microstepAt(cursor).state;
  let depth = cursor.move.depth;
  while (line[depth + 1]?.action === cursor.move.action) depth++;
  for (let move = line[depth]; move; move = line[--depth]) {
    const { state, question } = move.after[table] ?? {};
    if (!state || state.turn.number < turn.number) break;
    const isOrdering = question?.kind === 'order' && question.purpose === 'triggers' && question.player === you;
    if (isOrdering && state.triggers.some(({ scope }) => scope.self === self && scope.event === event))
      return endOf(move);
  }
  return null;
}
