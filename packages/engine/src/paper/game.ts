import { startRoundsAt } from '../clockwise/seating.ts';
import { exchange } from '../clockwise/two-tables.ts';
import type { Rules } from '../run/chart.ts';
import { buildMachine } from '../run/machine.ts';
import { Match } from '../run/match.ts';
import { randomInt } from '../run/random.ts';
import { type Settings, startRun } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import { tableChart } from '../table/chart.ts';
import { interveneAtTable, TABLE_INTERVENTIONS } from '../table/interventions.ts';
import { createTableState, tableCount } from '../table/setup.ts';
import type { TableIntervention, TableSetup } from '../table/state.ts';
import { type PaperGame, paperChart, paperPlugIn } from './turn.ts';

export interface PaperSetup extends TableSetup {
  /** Roll for who starts at each table. Without it the first who is listed does. */
  readonly rollStartingPlayer?: boolean;
}

const paperRules: Rules<PaperGame> = {
  charts: [tableChart(paperPlugIn), paperChart],
  final: 'table.over',
  fork: (run, state) => ({ ...run, state: { ...state } }),
  interventions: TABLE_INTERVENTIONS,
  intervene: (run, intervention) => interveneAtTable(run, paperPlugIn, intervention as TableIntervention),
  exchange,
};

export const paperMachine = buildMachine('paperGame', paperRules);

/** A game on paper: `pass` ends a turn, and the table's interventions report what happened in it. */
export function createPaperGame(
  setup: PaperSetup,
  { trace = false, askAll = false }: Partial<Pick<Settings, 'trace' | 'askAll'>> = {},
): Match<PaperGame> {
  const runs = Array.from({ length: tableCount(setup) }, (_, table) =>
    startRun(createTableState(setup, table), { trace, askAll, shortcuts: false }),
  );
  if (setup.rollStartingPlayer) runs.forEach(rollStartingPlayer);
  return new Match(paperMachine, paperRules, runs);
}

function rollStartingPlayer(run: PaperGame): void {
  const { state } = run;
  const player = state.order[randomInt(run, 0, state.order.length - 1)] as PlayerId;
  startRoundsAt(run, player);
  state.turn = { ...state.turn, player };
}
