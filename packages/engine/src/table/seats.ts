import { note, type Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import { nextStatus, type SeatEvent } from './seat-chart.ts';
import type { Format, Seat, SeatStatus, TableState } from './state.ts';

/** 103.4 and E1. */
export const startingLife = (format: Format): number => (format.name === 'endless' ? 40 : 20);

export function newSeat(format: Format, name: string, status: SeatStatus): Seat {
  const life = startingLife(format);
  return { name, status, life, poison: 0, points: 0, pointsHere: 0, beaten: false, newcomer: false, moves: 0 };
}

export function seatOf(state: TableState, player: PlayerId): Seat {
  const seat = state.seats[player];
  if (!seat) throw new RangeError(`There is no player ${player}`);
  return seat;
}

export const isPlaying = (state: TableState, player: PlayerId): boolean => seatOf(state, player).status === 'playing';

/** Playing or building up: one who can be eliminated. */
export const isInGame = (state: TableState, player: PlayerId): boolean =>
  isPlaying(state, player) || state.builder?.player === player;

export function setSeat({ state }: Run, player: PlayerId, patch: Partial<Seat>): void {
  state.seats = state.seats.with(player, { ...seatOf(state, player), ...patch });
}

/** The only way in which a seat's status changes. */
export function advanceSeat(run: Run, player: PlayerId, event: SeatEvent): void {
  const from = seatOf(run.state, player).status;
  const to = nextStatus(from, event);
  setSeat(run, player, { status: to });
  updateOrder(run);
  note(run, { kind: 'seat', player, from, to });
}

/** Moves a player's chair, or adds one, to the left of `after`. The turn stays where it is. */
export function placeChair(run: Run, player: PlayerId, after: PlayerId): void {
  const { state } = run;
  const old = state.chairs.indexOf(player);
  if (old !== -1 && old <= state.reached) state.reached--;
  const others = state.chairs.filter((other) => other !== player);
  const index = after === player ? old : others.indexOf(after) + 1;
  if (index <= state.reached) state.reached++;
  setChairs(run, others.toSpliced(index, 0, player));
}

export function setChairs(run: Run, chairs: readonly PlayerId[]): void {
  run.state.chairs = chairs;
  updateOrder(run);
}

function updateOrder({ state }: Run): void {
  state.order = state.chairs.filter((player) => !['away', 'gone'].includes(seatOf(state, player).status));
  state.present = state.order.filter((player) => state.present.includes(player) && isInGame(state, player));
}

/** Those present, from the active player's seat on (101.4). */
export function inTurnOrder(state: TableState): readonly PlayerId[] {
  const { present, turn } = state;
  const first = present.indexOf(present.includes(turn.player) ? turn.player : playerAfter(state, turn.player));
  return first <= 0 ? present : [...present.slice(first), ...present.slice(0, first)];
}

/** The next player who is present, also if `player` has left. With nobody else there it is `player`. */
export function playerAfter({ chairs, present }: TableState, player: PlayerId): PlayerId {
  const from = chairs.indexOf(player);
  for (let steps = 1; steps <= chairs.length; steps++) {
    const next = chairs[(from + steps) % chairs.length] as PlayerId;
    if (present.includes(next)) return next;
  }
  return player;
}

/** 704.5a and 704.5c. */
export function limitCrossed({ life, poison }: Seat): 'life' | 'poison' | null {
  if (life <= 0) return 'life';
  return poison >= 10 ? 'poison' : null;
}
