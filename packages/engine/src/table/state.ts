import type { GameLimit } from '../run/limits.ts';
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
  /** How often the closing time has been moved, so that two tables agree on the latest. */
  readonly closingMoves: number;
  /** Which table this is, from 0. */
  readonly table: number;
  /** Everyone in the match, by `PlayerId`. */
  readonly seats: readonly Seat[];
  /** Clockwise from the starting player's. A chair stays when its player leaves, for the turn still passes it. */
  readonly chairs: readonly PlayerId[];
  /** The index of the chair that the turn last reached, or -1 before the first. Extra turns don't move it. */
  readonly reached: number;
  /** Who sits at this table, clockwise, whether or not they are in. */
  readonly order: readonly PlayerId[];
  /** Those of `order` who take part in the current turn: all who are playing, or one builder alone (E8). */
  readonly present: readonly PlayerId[];
  /** `null` in free-for-all. */
  readonly direction: Direction | null;
  readonly turn: Turn;
  /** A creature has entered that lets the active player reverse the direction (U3). */
  readonly mayReverse: boolean;
  /** What the table chart does next. */
  readonly due: Due;
  /** Who has re-entered, and how many build-up turns they have begun (E8). */
  readonly builder: { readonly player: PlayerId; readonly turns: number } | null;
  /** The last is taken first (500.7). */
  readonly extraTurns: readonly ExtraTurn[];
  /** Rewards that have yet to come (E4). An extra turn moves to `extraTurns` with the turn that it follows. */
  readonly rewards: readonly Reward[];
  /** All at this table, oldest first. */
  readonly eliminations: readonly EliminationRecord[];
  /** The reason for every point made at this table, oldest first. */
  readonly awards: readonly Award[];
  /** The latest move of each player who has left for the other table, oldest first (E7). */
  readonly moves: readonly Move[];
  readonly result: Result | null;
}

export type Due =
  | 'turn'
  | 'extraUntap'
  | 'extraTurn'
  | 'newRound'
  | 'sitOut'
  | 'changeTable'
  | 'reEntry'
  | 'buildUp'
  | 'firstFullTurn'
  | 'deserted';

export interface ExtraTurn {
  readonly player: PlayerId;
  /** The index of the elimination that it rewards, or `null` if a card gave it. */
  readonly elimination: number | null;
}

export interface Reward extends ExtraTurn {
  readonly elimination: number;
}

export type Award = {
  readonly player: PlayerId;
  readonly points: number;
  /** The number of the turn in which they were made. */
  readonly turn: number;
} & (
  | { readonly reason: 'setUp'; readonly rule: '' }
  | {
      readonly reason: 'elimination';
      readonly rule: 'V1.1' | 'V3.3';
      readonly from: PlayerId;
      readonly elimination: number;
    }
  /** The permanent's controller and name, where they are known. */
  | { readonly reason: 'removal'; readonly rule: 'V3.1'; readonly from: PlayerId | null; readonly name: string | null }
);

export interface Move {
  readonly player: PlayerId;
  /** How often they have now changed tables. */
  readonly count: number;
  /** What the kind of turn has packed for them, as JSON. */
  readonly belongings: unknown;
}

export interface Turn {
  /** Counts the turns begun at this table, from 1. It is 0 before the first. */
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
  /** Made at either table. */
  readonly points: number;
  /** The part of `points` that this table's `awards` account for. */
  readonly pointsHere: number;
  /** Has been eliminated, or has gone home (V2.2). */
  readonly beaten: boolean;
  /** Has sat down here and not yet entered, and so is not sent on to the other table (E7, E11). */
  readonly newcomer: boolean;
  /** How often they have changed tables. */
  readonly moves: number;
}

/** No winners is a draw. */
export interface Result {
  readonly winners: readonly PlayerId[];
  readonly rule: string;
  /** Set, with no rule, if the game was stopped for running past this limit. */
  readonly limit?: GameLimit;
}

export const ELIMINATION_REASONS = ['life', 'poison', 'library', 'effect', 'concession', 'judge'] as const;
export type EliminationReason = (typeof ELIMINATION_REASONS)[number];

export interface Elimination {
  readonly player: PlayerId;
  readonly reason: EliminationReason;
  /** Whose doing it was (E3). */
  readonly credit: PlayerId | null;
  /** What V3.3 counts, where the players have to say it. */
  readonly permanents?: number;
}

export interface EliminationRecord extends Required<Elimination> {
  readonly turn: number;
  /** The same for all who went out together, and greater for those who went later. */
  readonly moment: number;
  /** Its reward (E4) has come, so a corrected credit brings no second one. */
  readonly rewardTaken: boolean;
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
export type TableIntervention<Player extends SeatSetup = SeatSetup> =
  | { readonly type: 'concede' | 'leave'; readonly player: PlayerId }
  | { readonly type: 'join'; readonly player: Player; readonly after: PlayerId }
  | { readonly type: 'clock'; readonly time: string }
  | { readonly type: 'agree' }
  // A judge's changes by hand
  | { readonly type: 'eliminate'; readonly players: readonly PlayerId[]; readonly credit: PlayerId | null }
  | { readonly type: 'setCredit'; readonly elimination: number; readonly credit: PlayerId | null }
  | { readonly type: 'setLife'; readonly player: PlayerId; readonly life: number }
  | { readonly type: 'setPoison'; readonly player: PlayerId; readonly poison: number }
  | { readonly type: 'setDirection'; readonly direction: Direction }
  | { readonly type: 'setClosingTime'; readonly time: string | null }
  | { readonly type: 'reseat'; readonly player: PlayerId; readonly after: PlayerId }
  // What cards did that the engine can't see: on paper, or by text that it doesn't enforce
  | { readonly type: 'reportEliminations'; readonly eliminations: readonly Elimination[] }
  | { readonly type: 'reportRemoval'; readonly by: PlayerId; readonly controller: PlayerId | null }
  | { readonly type: 'reportExtraTurn'; readonly player: PlayerId }
  | { readonly type: 'reportReversal' }
  | News;

/** What one table is told about the other. Only the match sends it. */
export interface News {
  readonly type: 'news';
  /** As the other table has them. */
  readonly seats: readonly Seat[];
  readonly arrival: Move | null;
  readonly endsAt: string | null;
  readonly closingMoves: number;
  readonly result: Result | null;
}

/** What the table tells a trace. */
export type TableNote =
  | { readonly kind: 'turn'; readonly turn: Turn }
  | { readonly kind: 'sitsOut'; readonly player: PlayerId }
  | { readonly kind: 'extraUntap'; readonly player: PlayerId }
  | { readonly kind: 'eliminated'; readonly elimination: Elimination }
  /** The seat chart has taken a transition. */
  | { readonly kind: 'seat'; readonly player: PlayerId; readonly from: SeatStatus; readonly to: SeatStatus }
  | { readonly kind: 'direction'; readonly direction: Direction; readonly rule: string }
  | { readonly kind: 'scored'; readonly award: Award }
  | { readonly kind: 'rewarded'; readonly player: PlayerId; readonly reward: NonNullable<Format['reward']> | 'life' }
  | { readonly kind: 'result'; readonly result: Result };
