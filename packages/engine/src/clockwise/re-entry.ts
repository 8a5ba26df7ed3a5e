import { note, type Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import type { TurnPlugIn } from '../table/plug-in.ts';
import { advanceSeat, seatOf, setSeat, startingLife } from '../table/seats.ts';
import type { Due, TableState } from '../table/state.ts';
import { beginTurn, playerReached } from '../table/turn-order.ts';
import { mustChangeTable } from './two-tables.ts';

type Builder = NonNullable<TableState['builder']>;

/** What happens as the turn reaches a player who is not in the game. Nothing does at an empty chair. */
export function dueAtEndlessSeat(state: TableState, player: PlayerId): Due | null {
  const { status } = seatOf(state, player);
  if (status === 'out') return 'sitOut';
  if (status !== 'waiting') return null;
  return mustChangeTable(state, player) ? 'changeTable' : 'reEntry';
}

/** E5. */
export function sitOut(run: Run): void {
  const player = playerReached(run.state);
  note(run, { kind: 'sitsOut', player });
  advanceSeat(run, player, 'sitsOut');
}

/** E6. From here on they are alone (E8). */
export function reEnter<R extends Run>(run: R, plugIn: TurnPlugIn<R>): void {
  const { state } = run;
  const player = playerReached(state);
  advanceSeat(run, player, 'reEnters');
  setSeat(run, player, { life: startingLife(state.format), poison: 0, newcomer: false });
  state.builder = { player, turns: 0 };
  state.present = [player];
  plugIn.tableChanged(run);
  plugIn.reEnter(run, player);
}

/** E8. */
export function beginBuildUpTurn<R extends Run>(run: R, plugIn: TurnPlugIn<R>): void {
  const { player, turns } = run.state.builder as Builder;
  run.state.builder = { player, turns: turns + 1 };
  beginTurn(run, plugIn, player, 'buildUp');
}

/** E9. */
export function beginFirstFullTurn<R extends Run>(run: R, plugIn: TurnPlugIn<R>): void {
  const { player } = run.state.builder as Builder;
  run.state.builder = null;
  advanceSeat(run, player, 'firstFullTurn');
  beginTurn(run, plugIn, player, 'normal');
}
