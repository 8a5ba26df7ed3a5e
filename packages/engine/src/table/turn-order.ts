import { dueAtEndlessSeat } from '../clockwise/re-entry.ts';
import { isUntapOwed, markRewardTaken, scheduleRewardTurns } from '../clockwise/rewards.ts';
import { note, type Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import type { TurnPlugIn } from './plug-in.ts';
import { isPlaying } from './seats.ts';
import type { Due, ExtraTurn, TableState, Turn } from './state.ts';

export const BUILD_UP_TURNS = 3;

/** Puts the turn where the set-up has it: at its player's seat, or just before if it has yet to begin. */
export function takeSeats(run: Run): void {
  const { state } = run;
  const underWay = state.turn.number > 0;
  state.reached = state.chairs.indexOf(state.turn.player) - (underWay ? 0 : 1);
  if (underWay) note(run, { kind: 'turn', turn: state.turn });
}

/** Begins the next turn, unless something else is due first. */
export function passTurn<R extends Run>(run: R, plugIn: TurnPlugIn<R>): void {
  for (let next = run.state.extraTurns.at(-1); next; next = run.state.extraTurns.at(-1)) {
    if (run.state.builder || isUntapOwed(run.state) || !plugIn.skipsTurn?.(run, next.player, true)) break;
    markRewardTaken(run, next.elimination);
    run.state.extraTurns = run.state.extraTurns.slice(0, -1);
  }
  run.state.due = dueAtThisSeat(run.state) ?? moveOn(run, plugIn);
}

function dueAtThisSeat(state: TableState): Due | null {
  if (isUntapOwed(state)) return 'extraUntap';
  if (state.builder) return state.builder.turns < BUILD_UP_TURNS ? 'buildUp' : 'firstFullTurn';
  if (state.extraTurns.length > 0) return 'extraTurn';
  return state.order.length === 0 ? 'deserted' : null;
}

/** Goes clockwise to the next seat at which something happens. */
function moveOn<R extends Run>(run: R, plugIn: TurnPlugIn<R>): Due {
  const { state } = run;
  for (;;) {
    if (state.reached + 1 === state.chairs.length) {
      state.reached = -1;
      if (state.direction !== null && state.format.reversal === 'each-round') return 'newRound';
    }
    state.reached++;
    const player = playerReached(state);
    if (isPlaying(state, player)) {
      if (plugIn.skipsTurn?.(run, player, false)) continue;
      beginTurn(run, plugIn, player, 'normal');
      return 'turn';
    }
    // 800.4k
    plugIn.missTurn(run, player);
    const due = state.format.name === 'endless' ? dueAtEndlessSeat(state, player) : null;
    if (due) return due;
  }
}

export const playerReached = (state: TableState): PlayerId => state.chairs[state.reached] as PlayerId;

export function beginTurn<R extends Run>(run: R, plugIn: TurnPlugIn<R>, player: PlayerId, kind: Turn['kind']): void {
  const { state } = run;
  const buildUp = state.builder?.turns ?? 0;
  if (kind !== 'buildUp' && state.present.length <= 1) endIsolation(run, plugIn);
  state.turn = { number: state.turn.number + 1, player, kind, buildUp };
  state.mayReverse = false;
  if (state.rewards.length > 0) scheduleRewardTurns(run);
  if (run.trace) note(run, { kind: 'turn', turn: state.turn });
}

/** After a builder has been alone (E8), whether or not they lasted, all who are playing take part again. */
function endIsolation<R extends Run>(run: R, plugIn: TurnPlugIn<R>): void {
  const { state } = run;
  state.present = state.order.filter((player) => isPlaying(state, player));
  plugIn.tableChanged(run);
}

/** An extra turn after this one (500.7). One gained in a build-up turn is not taken (E8). */
export function grantExtraTurn({ state }: Run, player: PlayerId): void {
  if (state.turn.kind === 'buildUp' || !isPlaying(state, player)) return;
  state.extraTurns = [...state.extraTurns, { player, elimination: null }];
}

export function takeExtraTurn<R extends Run>(run: R, plugIn: TurnPlugIn<R>): void {
  const { state } = run;
  const { player, elimination } = state.extraTurns.at(-1) as ExtraTurn;
  markRewardTaken(run, elimination);
  state.extraTurns = state.extraTurns.slice(0, -1);
  beginTurn(run, plugIn, player, 'extra');
}
