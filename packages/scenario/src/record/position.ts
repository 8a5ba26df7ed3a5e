import type { Game, GameState, Match, Snapshot, TraceEntry } from '@uhrwerk/engine';
import { Chronicle } from '../run/chronicle.ts';
import { isSame } from '../run/decode.ts';
import { playEntry } from '../run/playback.ts';
import type { Move } from '../run/timeline.ts';
import type { Position } from '../scenario.ts';
import type { Entry } from '../script.ts';

type Microstep = TraceEntry<GameState>;

/** Just after one microstep of one move. */
export interface Cursor {
  readonly move: Move;
  readonly index: number;
}

/** An entry that the cursor may be in. */
interface Span {
  readonly index: number;
  readonly start: Snapshot<Game> | undefined;
}

const isNear = (a: Microstep, b: Microstep): boolean =>
  a.position === b.position && a.state.turn.number === b.state.turn.number && a.state.step === b.state.step;

/** The steps that a shortcut skips are missing from the turn's history. */
const isSameState = (a: Microstep, b: Microstep): boolean =>
  isSame(a.state.priority, b.state.priority) && isEqual({ ...a.state, history: null }, { ...b.state, history: null });

/** States share most of their parts, so this looks only at the rest. */
function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  return Object.keys({ ...a, ...b }).every((key) => isEqual(Reflect.get(a, key), Reflect.get(b, key)));
}

/** From the closest likeness to the loosest. */
const LIKENESS: readonly ((a: Microstep, b: Microstep) => boolean)[] = [
  (a, b) => a.question?.kind === b.question?.kind && a.refusal?.code === b.refusal?.code && isSameState(a, b),
  (a, b) => isSameState(a, b),
  (a, b) => a.state.frames.length === b.state.frames.length && isSame(a.state.stack, b.state.stack),
];

/** The runner asks more than a person was asked, and so has more microsteps. This finds the one that is the cursor's. */
export function positionIn(
  match: Match<Game>,
  entries: readonly Entry[],
  spans: readonly Span[],
  { move, index }: Cursor,
): Position | null {
  const wanted = move.trace[index] as Microstep;
  const candidates = spans.flatMap(({ index: number, start }) => {
    const entry = entries[number];
    if (!start || !entry) return [];
    match.restore(start);
    const trace = playEntry(match, new Chronicle(), entry).exchanges.flatMap(({ outcome }) => outcome.trace);
    return trace
      .filter(({ position }) => position === wanted.position)
      .map((microstep, nth) => {
        const within = microstep === trace.at(-1) ? {} : { state: wanted.position, ...(nth > 0 && { nth: nth + 1 }) };
        return { microstep, position: { entry: number + 1, ...within } };
      });
  });
  for (const isLike of LIKENESS) {
    const fits = (microstep: Microstep) => isNear(microstep, wanted) && isLike(microstep, wanted);
    const later = move.trace.slice(index + 1).filter(fits).length;
    const found = candidates.filter(({ microstep }) => fits(microstep));
    if (found.length > 0) return (found.at(-1 - later) ?? found[0])?.position ?? null;
  }
  return null;
}
