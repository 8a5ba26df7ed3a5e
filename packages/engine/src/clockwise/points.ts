import { note, type Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import { seatOf, setSeat } from '../table/seats.ts';
import type { Award, EliminationRecord, TableState } from '../table/state.ts';

/** The reasons for a player's points, from every table of the match. */
export const awardsOf = (states: readonly TableState[], player: PlayerId): Award[] =>
  states.flatMap(({ awards }) => awards.filter((award) => award.player === player));

/** V3.1: `by` has made a permanent leave the battlefield. */
export function scoreRemoval(run: Run, by: PlayerId | null, controller: PlayerId | null, name: string | null): void {
  const { format, turn } = run.state;
  if (format.variant !== 'mutual-destruction' || by === null || by === controller) return;
  score(run, { player: by, points: 1, turn: turn.number, reason: 'removal', rule: 'V3.1', from: controller, name });
}

export function scoreElimination(run: Run, elimination: number, player: PlayerId): void {
  const { format, eliminations } = run.state;
  const { player: from, turn, permanents } = eliminations[elimination] as EliminationRecord;
  const reason = { player, turn, reason: 'elimination', from, elimination } as const;
  if (format.variant === 'timed') score(run, { ...reason, points: 1, rule: 'V1.1' });
  if (format.variant === 'mutual-destruction' && permanents > 0)
    score(run, { ...reason, points: permanents, rule: 'V3.3' });
}

export function unscoreElimination(run: Run, elimination: number): void {
  const { state } = run;
  const award = state.awards.find((made) => made.reason === 'elimination' && made.elimination === elimination);
  if (!award) return;
  state.awards = state.awards.filter((made) => made !== award);
  addPoints(run, award.player, -award.points);
}

function score(run: Run, award: Award): void {
  const { state } = run;
  // A corrected credit belongs to an earlier turn.
  const index = state.awards.findLastIndex(({ turn }) => turn <= award.turn) + 1;
  state.awards = state.awards.toSpliced(index, 0, award);
  addPoints(run, award.player, award.points);
  note(run, { kind: 'scored', award });
}

function addPoints(run: Run, player: PlayerId, amount: number): void {
  const { points, pointsHere } = seatOf(run.state, player);
  setSeat(run, player, { points: points + amount, pointsHere: pointsHere + amount });
}
