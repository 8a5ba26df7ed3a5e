import { beside } from './stops.ts';
import { type Cursor, type Move, microstepAt, stateBefore } from './timeline.ts';

/** How deep in its calls the machine is: the table calls a turn, which calls casts and resolutions, which call more. */
function levelAt(cursor: Cursor): number {
  const { position } = microstepAt(cursor);
  if (position.startsWith('table.')) return 0;
  return position.startsWith('turn.') ? 1 : 1 + Math.max(1, stateBefore(cursor).frames.length);
}

export type Stride = 'into' | 'over' | 'out';
const DEEPEST: Record<Stride, number> = { into: Number.POSITIVE_INFINITY, over: 0, out: -1 };

/** Where a stride ends, or `null` if the line ends first. */
export function strideFrom(line: readonly Move[], from: Cursor, stride: Stride): Cursor | null {
  const deepest = levelAt(from) + DEEPEST[stride];
  let at = beside(line, from, 1);
  while (at && levelAt(at) > deepest) at = beside(line, at, 1);
  return at;
}
