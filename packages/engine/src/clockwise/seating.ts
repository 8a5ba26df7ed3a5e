import type { Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import { eliminate } from '../table/elimination.ts';
import type { TurnPlugIn } from '../table/plug-in.ts';
import { checkResult } from '../table/result.ts';
import { advanceSeat, newSeat, placeChair, setChairs, setSeat } from '../table/seats.ts';
import type { SeatSetup } from '../table/state.ts';
import { playerReached } from '../table/turn-order.ts';

/** E11. */
export function seatLatecomer<R extends Run>(run: R, plugIn: TurnPlugIn<R>, setup: SeatSetup, after: PlayerId): void {
  const player = addSeat(run, setup.name);
  sitDown(run, player, after);
  plugIn.addPlayer(run, player, setup);
}

/** The match gains a player, who is away until they sit down here. */
export function addSeat({ state }: Run, name: string): PlayerId {
  state.seats = [...state.seats, newSeat(state.format, name, 'away')];
  return state.seats.length - 1;
}

/** They enter when the turn reaches their seat (E7, E11). */
export function sitDown(run: Run, player: PlayerId, after: PlayerId): void {
  placeChair(run, player, after);
  setSeat(run, player, { newcomer: true });
  advanceSeat(run, player, 'arrives');
}

/** E12. */
export function goHome<R extends Run>(run: R, plugIn: TurnPlugIn<R>, player: PlayerId): void {
  eliminate(run, plugIn, [{ player, reason: 'concession', credit: null }]);
  setSeat(run, player, { beaten: true });
  advanceSeat(run, player, 'goesHome');
  checkResult(run);
}

/** Puts a wrong seat order right. The turn stays with its player, and rounds still start at the same one. */
export function reseat(run: Run, player: PlayerId, after: PlayerId): void {
  const { state } = run;
  const starting = state.chairs[0] as PlayerId;
  const reached = playerReached(state);
  placeChair(run, player, after);
  startRoundsAt(run, starting);
  state.reached = state.chairs.indexOf(reached);
}

/** Turns the list of chairs, and moves nobody. */
export function startRoundsAt(run: Run, player: PlayerId): void {
  const { chairs } = run.state;
  const first = chairs.indexOf(player);
  setChairs(run, [...chairs.slice(first), ...chairs.slice(0, first)]);
}
