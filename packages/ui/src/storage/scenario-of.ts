import { carryingCards } from '@uhrwerk/scenario/link';
import { Recorder } from '@uhrwerk/scenario/record';
import type { Scenario } from '@uhrwerk/scenario/run';
import type { Session } from '../session/session.ts';
import { isAtRest } from '../session/timeline.ts';

const recorders = new WeakMap<Session, Recorder>();

function recorderOf(session: Session): Recorder {
  const recorder = recorders.get(session) ?? new Recorder(session.scenario, session.match.table().cards);
  recorders.set(session, recorder);
  return recorder;
}

/** All of a session, as a link or a saved game holds it. */
export function scenarioOf(session: Session): Scenario {
  const scenario = recorderOf(session).everything(session.timeline.line, session.view().cursor);
  return carryingCards(scenario, session.match.table().cards);
}

/** The current line up to the end of the action that the cursor is in, and into the engine's fault if there is one. */
export function lineOf(session: Session, upTo: 'cursor' | 'tip'): Scenario {
  const { line } = session.timeline;
  const { cursor, faultyInput } = session.view();
  const { move } = cursor;
  let end = upTo === 'tip' && !faultyInput ? line.length : move.depth + 1;
  const isOver = (depth: number) => (line[depth]?.after[move.table]?.question?.kind ?? 'priority') === 'priority';
  while (!faultyInput && end < line.length && !isOver(end - 1)) end++;
  const crash =
    faultyInput && isAtRest(cursor) ? [{ ...faultyInput, before: move.after, after: null, refusal: null }] : [];
  return carryingCards(recorderOf(session).line([...line.slice(0, end), ...crash]), session.match.table().cards);
}
