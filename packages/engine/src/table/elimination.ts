import { grantCredit } from '../clockwise/credit.ts';
import { dropRewards } from '../clockwise/rewards.ts';
import { note, type Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import type { TurnPlugIn } from './plug-in.ts';
import { checkResult, endGame } from './result.ts';
import { advanceSeat, isInGame, setSeat } from './seats.ts';
import type { Elimination, EliminationRecord } from './state.ts';

/** These players go out at the same moment (U5). One who is listed twice goes out for the first reason. */
export function eliminate<R extends Run>(run: R, plugIn: TurnPlugIn<R>, eliminations: readonly Elimination[]): void {
  const { state } = run;
  const moment = state.eliminations.length;
  const records = eliminations
    .filter(({ player }, index) => eliminations.findIndex((other) => other.player === player) === index)
    .filter(({ player }) => isInGame(state, player))
    .map((elimination) => recordOf(run, plugIn, elimination, moment));
  if (records.length === 0) return;

  state.eliminations = [...state.eliminations, ...records];
  for (const record of records) putOut(run, record);
  for (const index of records.keys()) grantCredit(run, moment + index);
  checkResult(run);
  plugIn.tableChanged(run);
  // A game that is over stays as it ended (104.1).
  if (!state.result)
    plugIn.remove(
      run,
      records.map(({ player }) => player),
    );
}

function recordOf<R extends Run>(
  run: R,
  plugIn: TurnPlugIn<R>,
  elimination: Elimination,
  moment: number,
): EliminationRecord {
  const { player, reason, credit } = elimination;
  const { format, turn } = run.state;
  const counts = format.variant === 'mutual-destruction';
  return {
    player,
    reason,
    // E3
    credit: credit === player || reason === 'concession' ? null : credit,
    permanents: counts ? (elimination.permanents ?? plugIn.countPermanents(run, player)) : 0,
    turn: turn.number,
    moment,
    rewardTaken: false,
  };
}

function putOut(run: Run, elimination: Elimination): void {
  const { state } = run;
  const { player } = elimination;
  note(run, { kind: 'eliminated', elimination });
  // E5: the turns that were still due are dropped.
  if (state.builder?.player === player) state.builder = null;
  dropRewards(run, (owed) => owed.player === player);
  setSeat(run, player, { beaten: true });
  advanceSeat(run, player, 'eliminated');
}

/** An effect says that a player wins (104.2b). It can't end an endless game, so there their opponents lose. */
export function winGame<R extends Run>(run: R, plugIn: TurnPlugIn<R>, player: PlayerId): void {
  const { format, present } = run.state;
  if (!present.includes(player)) return;
  if (format.name === 'endless') {
    const opponents = present.filter((other) => other !== player);
    eliminate(
      run,
      plugIn,
      opponents.map((other) => ({ player: other, reason: 'effect', credit: player })),
    );
  } else endGame(run, { winners: [player], rule: '104.2b' });
}
