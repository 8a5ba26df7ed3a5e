import { isClosingTime } from '../clockwise/clock.ts';
import { overruleCredit } from '../clockwise/credit.ts';
import { reverseDirection, setDirection } from '../clockwise/direction.ts';
import { scoreRemoval } from '../clockwise/points.ts';
import { goHome, reseat, seatLatecomer } from '../clockwise/seating.ts';
import { hearNews } from '../clockwise/two-tables.ts';
import { insist, type Run } from '../run/run.ts';
import { eliminate } from './elimination.ts';
import { tableRefusal } from './intervention-checks.ts';
import type { TurnPlugIn } from './plug-in.ts';
import { endGame, resultOnStopping } from './result.ts';
import { setSeat } from './seats.ts';
import type { TableIntervention } from './state.ts';
import { grantExtraTurn } from './turn-order.ts';

type Type = TableIntervention['type'];
type Handler<Input> = <R extends Run>(run: R, input: Input, plugIn: TurnPlugIn<R>) => void;

const HANDLERS: { readonly [T in Type]: Handler<TableIntervention & { readonly type: T }> } = {
  concede: (run, { player }, plugIn) => eliminate(run, plugIn, [{ player, reason: 'concession', credit: null }]),
  leave: (run, { player }, plugIn) => goHome(run, plugIn, player),
  join: (run, { player, after }, plugIn) => seatLatecomer(run, plugIn, player, after),
  clock: (run, { time }) => {
    if (isClosingTime(run.state.format, time)) endGame(run, resultOnStopping(run.state));
  },
  agree: (run) => endGame(run, resultOnStopping(run.state)),
  eliminate: (run, { players, credit }, plugIn) =>
    eliminate(
      run,
      plugIn,
      players.map((player) => ({ player, reason: 'judge', credit })),
    ),
  setCredit: (run, { elimination, credit }) => overruleCredit(run, elimination, credit),
  setLife: (run, { player, life }) => setSeat(run, player, { life }),
  setPoison: (run, { player, poison }) => setSeat(run, player, { poison }),
  setDirection: (run, { direction }) => setDirection(run, direction, ''),
  setClosingTime: ({ state }, { time }) => {
    state.format = { ...state.format, endsAt: time };
    state.closingMoves++;
  },
  reseat: (run, { player, after }) => reseat(run, player, after),
  reportEliminations: (run, { eliminations }, plugIn) => eliminate(run, plugIn, eliminations),
  reportRemoval: (run, { by, controller }) => scoreRemoval(run, by, controller, null),
  reportExtraTurn: (run, { player }) => grantExtraTurn(run, player),
  reportReversal: reverseDirection,
  news: (run, news, plugIn) => hearNews(run, plugIn, news),
};

export const TABLE_INTERVENTIONS = Object.keys(HANDLERS) as readonly Type[];

export function interveneAtTable<R extends Run>(run: R, plugIn: TurnPlugIn<R>, input: TableIntervention): void {
  insist(tableRefusal(run.state, input));
  (HANDLERS[input.type] as Handler<TableIntervention>)(run, input, plugIn);
  plugIn.tableChanged(run);
}
