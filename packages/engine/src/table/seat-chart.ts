import { setup, transition } from 'xstate';
import type { SeatStatus } from './state.ts';

export type SeatEvent =
  'eliminated' | 'sitsOut' | 'reEnters' | 'changesTable' | 'arrives' | 'firstFullTurn' | 'goesHome';

/** A player's life at one table. Outside the endless format nobody sits out, so `out` is for good. */
export const seatMachine = setup({ types: {} as { events: { readonly type: SeatEvent } } }).createMachine({
  id: 'seat',
  initial: 'playing',
  states: {
    playing: { meta: { rule: 'U1' }, on: { eliminated: 'out' } },
    out: { meta: { rule: 'E5' }, on: { sitsOut: 'waiting', goesHome: 'gone' } },
    waiting: { meta: { rule: 'E6' }, on: { reEnters: 'building', changesTable: 'away', goesHome: 'gone' } },
    building: { meta: { rule: 'E8' }, on: { firstFullTurn: 'playing', eliminated: 'out' } },
    away: { meta: { rule: 'E7' }, on: { arrives: 'waiting', goesHome: 'gone' } },
    gone: { meta: { rule: 'E12' }, type: 'final' },
  },
});

/** XState makes an actor for each call of its pure `transition`, so the answers are kept. */
const known: Record<string, SeatStatus> = {};

export function nextStatus(status: SeatStatus, type: SeatEvent): SeatStatus {
  const key = `${status} ${type}`;
  known[key] ??= transition(seatMachine, seatMachine.resolveState({ value: status }), { type })[0].value;
  const value = known[key];
  if (value === status) throw new Error(`The seat chart has no "${type}" from "${status}"`);
  return value;
}
