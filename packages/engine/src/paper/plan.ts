import { SetupError } from '../table/setup-error.ts';
import type { Direction, Format, TableSetup } from '../table/state.ts';
import { createPaperGame } from './game.ts';

/** How an evening begins. What was rolled is written down, so that it replays with any generator. */
export interface Plan {
  /** In ISO 8601. */
  readonly startedAt: string;
  readonly format: Format;
  readonly tables: readonly TablePlan[];
}

export interface TablePlan {
  /** Clockwise. */
  readonly players: readonly string[];
  readonly starts: string;
  readonly direction: Direction;
}

const seedOf = (startedAt: string): number => Date.parse(startedAt) % 2 ** 31;

const seated = (tables: readonly (readonly string[])[]) =>
  tables.flatMap((names, table) => names.map((name) => ({ name, table })));

/** Rolls each table's starting player and direction. It throws a `SetupError` if these make no game. */
export function rollPlan(format: Format, tables: readonly (readonly string[])[], startedAt: string): Plan {
  const players = seated(tables);
  const match = createPaperGame({ seed: seedOf(startedAt), format, players, rollStartingPlayer: true });
  const rolled = (names: readonly string[], table: number): TablePlan => {
    const { turn, direction } = match.table(table).state;
    return { players: names, starts: players[turn.player]?.name as string, direction: direction ?? 'left' };
  };
  return { startedAt, format, tables: tables.map(rolled) };
}

export function setupOf({ startedAt, format, tables }: Plan): TableSetup {
  const fromTheStarter = tables.map(({ players, starts }, table) => {
    const first = players.indexOf(starts);
    if (first === -1) throw new SetupError(`${starts} starts, but has no seat there`, ['tables', table, 'starts']);
    return [...players.slice(first), ...players.slice(0, first)];
  });
  return { seed: seedOf(startedAt), format, players: seated(fromTheStarter) };
}
