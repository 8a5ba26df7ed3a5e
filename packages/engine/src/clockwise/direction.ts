import { randomInt } from '../run/random.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { ask, note, type Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import { isPlaying } from '../table/seats.ts';
import type { Direction, TableState } from '../table/state.ts';

/** The nearest player in the direction of attack who is playing (U2, U5, E2), on their turn or not. */
export function neighbourInDirection(state: TableState, player: PlayerId): PlayerId | null {
  if (state.direction === null || !isPlaying(state, player)) return null;
  const ring = state.order.filter((other) => isPlaying(state, other));
  const neighbour = ring.at((ring.indexOf(player) + (state.direction === 'left' ? 1 : -1)) % ring.length);
  return neighbour === undefined || neighbour === player ? null : neighbour;
}

/** Whose life, planeswalkers and battles a player's creatures may attack (U2, 806.2b). */
export function attackablePlayers(state: TableState, player: PlayerId): readonly PlayerId[] {
  if (state.format.name === 'free-for-all') {
    return isPlaying(state, player) ? state.present.filter((other) => other !== player) : [];
  }
  const neighbour = neighbourInDirection(state, player);
  return neighbour === null ? [] : [neighbour];
}

export function setDirection(run: Run, direction: Direction, rule: string): void {
  run.state.direction = direction;
  note(run, { kind: 'direction', direction, rule });
}

export function rollDirection(run: Run, rule: 'U2' | 'U4'): void {
  const suggested = randomInt(run, 0, 1) === 0 ? 'left' : 'right';
  const player = run.state.order[0] ?? run.state.turn.player;
  setDirection(run, ask(run, { kind: 'roll', player, source: null, need: 'chance', suggested }), rule);
}

/** The rule by which a creature would not let the active player reverse the direction now. */
function ruleAgainstReversal({ format, turn, present }: TableState): string | null {
  if (format.name === 'free-for-all') return '806.1';
  if (format.reversal === 'each-round') return 'U4';
  if (turn.kind === 'buildUp') return 'E8';
  if (!present.includes(turn.player)) return 'U3';
  return present.length < 3 ? 'U6' : null;
}

export function reversalRefusal(state: TableState): Refusal | null {
  const rule = ruleAgainstReversal(state);
  return rule === null ? null : refusal('noReversal', rule);
}

/** U3. */
export function creatureEntered({ state }: Run, controller: PlayerId): void {
  if (controller === state.turn.player && ruleAgainstReversal(state) === null) state.mayReverse = true;
}

/** Once, before anyone next gets priority, however many creatures entered (U3). */
export function offerReversal(run: Run): void {
  const { state } = run;
  if (!state.mayReverse) return;
  const question = {
    kind: 'reverse',
    player: state.turn.player,
    source: null,
    need: 'choice',
    suggested: false,
  } as const;
  if (ruleAgainstReversal(state) === null && ask(run, question)) reverseDirection(run);
  state.mayReverse = false;
}

export function reverseDirection(run: Run): void {
  setDirection(run, run.state.direction === 'left' ? 'right' : 'left', 'U3');
}
