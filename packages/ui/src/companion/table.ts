import type { Action, PlayerId, TableState } from '@uhrwerk/engine/paper';
import { createContext, useContext } from 'react';
import type { Voice } from '../text/index.ts';
import type { Game, View } from './game.ts';

/** What can lie over the table. */
export type OpenSheet =
  | { readonly is: 'menu' | 'dice' | 'log' | 'standings' | 'charts' | 'seating' | 'latecomer' | 'credits' }
  | { readonly is: 'opening' | 'ending' }
  | { readonly is: 'player' | 'reEntry'; readonly player: PlayerId }
  | { readonly is: 'elimination'; readonly players: readonly PlayerId[] };

/** The table that is on screen. */
export interface Table {
  readonly game: Game;
  readonly view: View;
  readonly state: TableState;
  readonly voice: Voice;
  /** Returns whether it was taken. */
  readonly act: (action: Action) => boolean;
  /** Why the latest action was not. */
  readonly refusal: string | null;
  readonly sheet: OpenSheet | null;
  readonly show: (sheet: OpenSheet | null) => void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('This component needs a table around it');
  return table;
}

/** Clockwise from the first who was entered, who sits at the near edge of the screen. */
export function seatsInView({ plan }: View, { order, seats, table }: TableState): PlayerId[] {
  const names = order.map((player) => seats[player]?.name);
  const nearest = plan.tables[table]?.players.find((name) => names.includes(name));
  const first = Math.max(0, names.indexOf(nearest));
  return [...order.slice(first), ...order.slice(0, first)];
}
