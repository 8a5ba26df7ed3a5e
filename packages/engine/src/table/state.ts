import type { PlayerId } from '../state/ids.ts';

export type Direction = 'left' | 'right';

export interface Format {
  readonly name: 'free-for-all' | 'clockwise' | 'endless';
  /** U3 or U4. */
  readonly reversal: 'on-creature' | 'each-round';
  /** E4. */
  readonly reward: 'extra-untap' | 'extra-turn' | null;
  readonly variant: 'timed' | 'true-highlander' | 'mutual-destruction' | null;
  /** `"22:30"`. */
  readonly endsAt: string | null;
}

/** One table, with all that the table and seat charts know. It holds nothing of cards. */
export interface TableState {
  /** The generator's state. */
  readonly random: readonly number[];
  readonly format: Format;
  /** Which table this is, from 0. */
  readonly table: number;
  /** Everyone in the match, by `PlayerId`. */
  readonly seats: readonly Seat[];
  /** Who sits at this table, clockwise, whether or not they are in. */
  readonly order: readonly PlayerId[];
  /** Those of `order` who take part in the current turn: all who are playing, or one builder alone (E8). */
  readonly present: readonly PlayerId[];
  /** `null` in free-for-all. */
  readonly direction: Direction | null;
  readonly turn: Turn;
  /** A creature has entered that lets the active player reverse the direction (U3). */
  readonly mayReverse: boolean;
  readonly result: Result | null;
}

export interface Turn {
  /** Counts the turns begun at this table, from 1. */
  readonly number: number;
  readonly player: PlayerId;
  readonly kind: 'normal' | 'extra' | 'buildUp';
  /** 1 to 3 in a build-up turn, else 0. */
  readonly buildUp: number;
}

/** The states of the seat chart. `away` is at the other table, and `gone` has gone home (E12). */
export type SeatStatus = 'playing' | 'out' | 'waiting' | 'building' | 'away' | 'gone';

export interface Seat {
  readonly name: string;
  readonly status: SeatStatus;
  readonly life: number;
  readonly poison: number;
  readonly points: number;
}

/** No winners is a draw. */
export interface Result {
  readonly winners: readonly PlayerId[];
  readonly rule: string;
}

export type EliminationReason = 'life' | 'poison' | 'library' | 'effect' | 'concession' | 'judge';

export interface Elimination {
  readonly player: PlayerId;
  readonly reason: EliminationReason;
  /** Whose doing it was (E3). */
  readonly credit: PlayerId | null;
}

export interface SeatSetup {
  readonly name: string;
  /** From 0. */
  readonly table?: number;
  readonly life?: number;
  readonly poison?: number;
  readonly points?: number;
}

export interface TableSetup<Player extends SeatSetup = SeatSetup> {
  readonly seed?: number;
  readonly format?: Partial<Format> & { readonly direction?: Direction };
  /** In turn order. The first at each table is its starting player. */
  readonly players: readonly Player[];
}

/** What comes from outside the turn, and may at any question. */
export type TableIntervention =
  | { readonly type: 'concede' | 'leave'; readonly player: PlayerId }
  | { readonly type: 'join'; readonly player: SeatSetup; readonly after: PlayerId }
  | { readonly type: 'clock'; readonly time: string }
  | { readonly type: 'agree' }
  | { readonly type: 'eliminate'; readonly players: readonly PlayerId[]; readonly credit: PlayerId | null }
  | { readonly type: 'setLife'; readonly player: PlayerId; readonly life: number }
  | { readonly type: 'setDirection'; readonly direction: Direction };

/** What the table tells a trace. */
export type TableNote =
  | { readonly kind: 'turn'; readonly turn: Turn }
  | { readonly kind: 'sitsOut'; readonly player: PlayerId }
  | { readonly kind: 'eliminated'; readonly elimination: Elimination };
