import type { Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import type { TurnPlugIn } from '../table/plug-in.ts';
import { checkResult, endGame } from '../table/result.ts';
import { advanceSeat, seatOf, setSeat } from '../table/seats.ts';
import type { Move, News, Seat, TableState } from '../table/state.ts';
import { playerReached } from '../table/turn-order.ts';
import { addSeat, sitDown } from './seating.ts';

/** E7: how many must remain at a table for a player to leave it. */
const QUORUM = 3;

/** Where a player sits, or last sat before going home. */
export function tableOf(states: readonly TableState[], player: PlayerId): number {
  const seated = states.findIndex(({ order }) => order.includes(player));
  if (seated !== -1) return seated;
  const hasLeftLast = ({ moves, seats }: TableState) =>
    moves.some((move) => move.player === player && move.count === seats[player]?.moves);
  return states.findIndex((state) => state.chairs.includes(player) && !hasLeftLast(state));
}

export const mustChangeTable = (state: TableState, player: PlayerId): boolean =>
  !seatOf(state, player).newcomer && state.order.length > QUORUM && state.seats.some(({ status }) => status === 'away');

export function changeTable<R extends Run>(run: R, plugIn: TurnPlugIn<R>): void {
  const { state } = run;
  const player = playerReached(state);
  const move = { player, count: seatOf(state, player).moves + 1, belongings: plugIn.pack(run, player) };
  state.moves = [...state.moves.filter((earlier) => earlier.player !== player), move];
  setSeat(run, player, { moves: move.count });
  advanceSeat(run, player, 'changesTable');
}

/** The next thing that one table does not know about the other. It follows from their states alone. */
export function exchange(states: readonly TableState[]): { readonly table: number; readonly input: News } | null {
  for (const here of states) {
    const there = states[1 - here.table];
    if (!there || here.result) continue;
    const { seats, result, closingMoves } = there;
    const arrival = there.moves.find(({ player, count }) => count > (here.seats[player]?.moves ?? 0)) ?? null;
    const isNew = seats.some((seat, player) => isBehind(here.seats[player], seat));
    if (arrival || result || isNew || closingMoves > here.closingMoves) {
      return {
        table: here.table,
        input: { type: 'news', seats, arrival, endsAt: there.format.endsAt, closingMoves, result },
      };
    }
  }
  return null;
}

const isBehind = (ours: Seat | undefined, theirs: Seat): boolean =>
  !ours ||
  ours.points !== ours.pointsHere + theirs.pointsHere ||
  (theirs.beaten && !ours.beaten) ||
  (theirs.status === 'gone' && ours.status === 'away');

export function hearNews<R extends Run>(run: R, plugIn: TurnPlugIn<R>, news: News): void {
  const { state } = run;
  for (const [player, theirs] of news.seats.entries()) {
    if (player === state.seats.length) plugIn.addPlayer(run, addSeat(run, theirs.name), null);
    const ours = seatOf(state, player);
    setSeat(run, player, { points: ours.pointsHere + theirs.pointsHere, beaten: ours.beaten || theirs.beaten });
    if (theirs.status === 'gone' && ours.status === 'away') advanceSeat(run, player, 'goesHome');
  }
  if (news.arrival) arrive(run, plugIn, news.arrival);
  if (news.closingMoves > state.closingMoves) {
    state.format = { ...state.format, endsAt: news.endsAt };
    state.closingMoves = news.closingMoves;
  }
  if (news.result) endGame(run, news.result);
  else checkResult(run);
}

/** They take the seat after the active player's. One who is choosing a hand to re-enter with counts as active. */
function arrive<R extends Run>(run: R, plugIn: TurnPlugIn<R>, { player, count, belongings }: Move): void {
  const { builder, turn } = run.state;
  setSeat(run, player, { moves: count });
  plugIn.unpack(run, player, belongings);
  sitDown(run, player, builder?.player ?? turn.player);
}
