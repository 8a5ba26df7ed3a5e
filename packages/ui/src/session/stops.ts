import { isWorthTelling } from '../text/notes.ts';
import { beginningOf, type Cursor, endOf, isAtRest, type Microstep, type Move, microstepAt } from './timeline.ts';

/** A judge sees the moments that matter at a table, and a developer every microstep. */
export type Depth = 'judge' | 'developer';

/** The neighbouring microstep on a line. The set-up counts as one moment. */
export function beside(line: readonly Move[], { move, index }: Cursor, direction: 1 | -1): Cursor | null {
  if (move.depth > 0 && move.trace[index + direction]) return { move, index: index + direction };
  const other = line[move.depth + direction];
  if (!other) return null;
  return direction === 1 ? { move: other, index: 0 } : endOf(other);
}

export function nextStop(line: readonly Move[], from: Cursor, direction: 1 | -1, depth: Depth): Cursor | null {
  let cursor = beside(line, from, direction);
  while (cursor && !isStop(line, cursor, depth)) cursor = beside(line, cursor, direction);
  return cursor;
}

export function isStop(line: readonly Move[], cursor: Cursor, depth: Depth): boolean {
  const here = microstepAt(cursor);
  const following = beside(line, cursor, 1);
  if (depth === 'developer' || !following || here.refusal) return true;
  if (isAtRest(cursor) && following.move.action !== cursor.move.action) return true;
  if (here.question?.kind === 'mana' && here.from === 'casting.cast') return true;
  if (here.question) return here.question.need === 'choice' && here.question.kind !== 'priority';
  if (!here.position.startsWith('casting.')) return here.notes.some(isWorthTelling);
  return !isInsideManaAbility(here) && microstepAt(following).position !== here.position;
}

/** A mana ability in step 7 goes through the steps too, but a judge sees it as one gesture. */
export function isInsideManaAbility({ state: { frames }, position }: Microstep): boolean {
  const innermost = frames.at(-1);
  if (position === 'casting.cast') return innermost?.kind === 'proposal';
  return frames.length > 1 && innermost?.kind === 'proposal' && innermost.action === 'manaAbility';
}

/** The microsteps of the action that the cursor is in, up to the cursor. */
export function microstepsUpTo(line: readonly Move[], { move, index }: Cursor): Microstep[] {
  const earlier = line.slice(beginningOf(line, move), move.depth).flatMap(({ trace }) => trace);
  return [...earlier, ...move.trace.slice(0, index + 1)];
}

/** The microsteps that one press of "next" covers, and the one before them. */
export interface Stretch {
  readonly before: Microstep;
  readonly microsteps: readonly Microstep[];
}

export function stretchTo(line: readonly Move[], cursor: Cursor, depth: Depth): Stretch {
  const microsteps = [microstepAt(cursor)];
  let at = beside(line, cursor, -1);
  for (; at && !isStop(line, at, depth); at = beside(line, at, -1)) microsteps.push(microstepAt(at));
  return { before: microstepAt(at ?? cursor), microsteps: microsteps.reverse() };
}
