import { minutesToClosing } from '@uhrwerk/engine';
import { isWorthTelling } from '../text/index.ts';
import type { Session } from './session.ts';
import { endOf } from './timeline.ts';

/** In milliseconds: long enough to see what has happened. */
const AFTER_REFUSAL = 1100;
const AFTER_ACTION = 350;
const CLOCK_TICK = 10_000;

/** Does, after a pause, whatever goes on by itself from the session's present view. Returns what calls it off. */
export function keepPace(session: Session, botsPlay: boolean): () => void {
  const { cursor, lingering, isPlayed } = session.view();
  if (lingering) return after(AFTER_REFUSAL, () => session.goTo(endOf(cursor.move)));
  if (!(isPlayed || session.isAtTip) || session.view().fault) return () => {};
  const passing = session.pausedYield;
  if (passing) return after(0, () => session.act([{ type: 'pass' }], { passing }));
  // Bots wait for the judge, unless they play among themselves.
  const awaitsJudge = session.doubts.length > 0 && session.bots.size < session.match.state.seats.length;
  const table = botsPlay && !awaitsJudge ? tableOfNextBot(session) : undefined;
  const wasEventful = cursor.move.trace.some(({ notes }) => notes.some(isWorthTelling));
  const stopBot =
    table === undefined ? null : after(wasEventful ? AFTER_ACTION : 0, () => void playBot(session, table));
  const clock = setInterval(() => tellClosingTime(session), CLOCK_TICK);
  tellClosingTime(session);
  return () => {
    stopBot?.();
    clearInterval(clock);
  };
}

/** The bots are loaded when the first is due. By then the user may have gone elsewhere. */
async function playBot(session: Session, table: number): Promise<void> {
  const view = session.view();
  const { botInput } = await import('./bots.ts');
  if (session.view() === view) session.actForBot(botInput(session, table), table);
}

function after(delay: number, act: () => void): () => void {
  const timer = setTimeout(act, delay);
  return () => clearTimeout(timer);
}

/** The table that is behind goes first, so that bots do not run away from a person who is thinking at the other. */
function tableOfNextBot({ match, bots, view }: Session): number | undefined {
  const asking = Array.from({ length: match.tableCount }, (_, index) => match.table(index)).filter(
    ({ question }) => question,
  );
  const earliest = Math.min(...asking.map(({ state }) => state.turn.number));
  const isDue = ({ question, state }: (typeof asking)[number]) =>
    question !== null && bots.has(question.player) && (state.turn.number === earliest || state.table === view().table);
  return asking.find(isDue)?.state.table;
}

export const timeOfDay = (): string => new Date().toTimeString().slice(0, 5);

/** V1.2. A situation keeps its own time, so only a whole game hears the real clock. */
function tellClosingTime(session: Session): void {
  const { format, result } = session.match.state;
  const time = timeOfDay();
  if (session.isWholeGame && !result && (minutesToClosing(format, time) ?? 1) <= 0)
    session.act([{ type: 'clock', time }]);
}
