import { note, type Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import type { Format, Result, Seat, TableState } from './state.ts';

export function endGame(run: Run, result: Result): void {
  run.state.result = result;
  note(run, { kind: 'result', result });
}

/** Ends the game if those who have gone out or home decide it. */
export function checkResult(run: Run): void {
  const result = run.state.result ? null : decidedResult(run.state);
  if (result) endGame(run, result);
}

function decidedResult(state: TableState): Result | null {
  const { name, variant } = state.format;
  const unbeaten = playersWhose(state, (seat) => !seat.beaten);
  if (unbeaten.length <= 1) {
    if (name === 'free-for-all') return { winners: unbeaten, rule: unbeaten.length === 1 ? '104.2a' : '104.4a' };
    if (name === 'clockwise') return { winners: unbeaten, rule: 'U7' };
    if (variant === 'true-highlander') return { winners: unbeaten, rule: 'V2.2' };
  }
  // E10: an endless game goes on for as long as anybody has a seat.
  return state.seats.every(({ status }) => status === 'gone') ? resultOnStopping(state) : null;
}

export const isPlayedForPoints = ({ variant }: Format): boolean =>
  variant === 'timed' || variant === 'mutual-destruction';

/** At closing time or by agreement: most points wins, and a game that is not played for points is drawn. */
export function resultOnStopping(state: TableState): Result {
  const { variant } = state.format;
  if (!isPlayedForPoints(state.format)) return { winners: [], rule: '104.4i' };
  const most = Math.max(...state.seats.map(({ points }) => points));
  return { winners: playersWhose(state, ({ points }) => points === most), rule: variant === 'timed' ? 'V1.2' : 'V3.4' };
}

const playersWhose = ({ seats }: TableState, test: (seat: Seat) => boolean): PlayerId[] =>
  seats.flatMap((seat, player) => (test(seat) ? [player] : []));
