import type { Input } from '../run/inputs.ts';
import type { PlayerId } from '../state/ids.ts';
import type { Direction, EliminationReason, TableState } from '../table/state.ts';

export interface Casualty {
  readonly player: string;
  readonly reason: EliminationReason;
  readonly credit: string | null;
  /** What V3.3 counts. */
  readonly permanents?: number;
}

/** What the players report. It is stored, so it names players and choices, and holds no id or engine state. */
export type Action =
  | { readonly do: 'pass' | 'reverse' | 'agree' | 'timeUp' }
  | { readonly do: 'life' | 'poison'; readonly player: string; readonly by: number }
  | { readonly do: 'extraTurn' | 'point' | 'leave'; readonly player: string }
  | { readonly do: 'join' | 'reseat'; readonly player: string; readonly after: string }
  | { readonly do: 'eliminate'; readonly players: readonly Casualty[] }
  /** Corrects the credit for the `nth` time, from 1, that `player` went out at this table. */
  | { readonly do: 'credit'; readonly player: string; readonly nth: number; readonly credit: string | null }
  | { readonly do: 'direction'; readonly direction: Direction }
  | { readonly do: 'closingTime'; readonly time: string | null };

export type Entry = Action & {
  /** In ISO 8601. */
  readonly at: string;
  /** From 1. */
  readonly table: number;
  /** The directions that it led to being rolled (U4). */
  readonly rolls?: readonly Direction[];
};

/** An unknown name or elimination becomes -1, which the table refuses. */
export function inputFor(state: TableState, action: Action): Input {
  const id = (name: string): PlayerId => state.seats.findIndex((seat) => seat.name === name);
  const idOrNobody = (name: string | null) => (name === null ? null : id(name));
  const changed = (name: string, key: 'life' | 'poison', by: number) => (state.seats[id(name)]?.[key] ?? 0) + by;
  switch (action.do) {
    case 'pass':
    case 'agree':
      return { type: action.do };
    case 'reverse':
      return { type: 'reportReversal' };
    case 'timeUp':
      return { type: 'clock', time: state.format.endsAt ?? '' };
    case 'life':
      return { type: 'setLife', player: id(action.player), life: changed(action.player, 'life', action.by) };
    case 'poison':
      return { type: 'setPoison', player: id(action.player), poison: changed(action.player, 'poison', action.by) };
    case 'extraTurn':
      return { type: 'reportExtraTurn', player: id(action.player) };
    case 'point':
      return { type: 'reportRemoval', by: id(action.player), controller: null };
    case 'leave':
      return { type: 'leave', player: id(action.player) };
    case 'join':
      return { type: 'join', player: { name: action.player }, after: id(action.after) };
    case 'reseat':
      return { type: 'reseat', player: id(action.player), after: id(action.after) };
    case 'eliminate':
      return {
        type: 'reportEliminations',
        eliminations: action.players.map((out) => ({ ...out, player: id(out.player), credit: idOrNobody(out.credit) })),
      };
    case 'credit':
      return {
        type: 'setCredit',
        elimination: eliminationsOf(state, id(action.player))[action.nth - 1] ?? -1,
        credit: idOrNobody(action.credit),
      };
    case 'direction':
      return { type: 'setDirection', direction: action.direction };
    case 'closingTime':
      return { type: 'setClosingTime', time: action.time };
  }
}

/** Their indexes among all of this table's. */
export const eliminationsOf = ({ eliminations }: TableState, player: PlayerId): number[] =>
  [...eliminations.keys()].filter((index) => eliminations[index]?.player === player);
