import { note, type Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import type { TurnPlugIn } from '../table/plug-in.ts';
import type { ExtraTurn, Reward, TableState } from '../table/state.ts';

/** E4. */
export function grantReward(run: Run, elimination: number, player: PlayerId): void {
  const { state } = run;
  const { reward } = state.format;
  if (reward === null) return;
  state.rewards = [...state.rewards, { player, elimination }];
  scheduleRewardTurns(run);
  note(run, { kind: 'rewarded', player, reward });
}

/** The extra turns that the active player is owed come after this one. */
export function scheduleRewardTurns({ state }: Run): void {
  if (state.format.reward !== 'extra-turn' || state.builder) return;
  const isTheirs = ({ player }: Reward) => player === state.turn.player;
  state.extraTurns = [...state.extraTurns, ...state.rewards.filter(isTheirs)];
  state.rewards = state.rewards.filter((reward) => !isTheirs(reward));
}

export const isUntapOwed = ({ rewards, format }: TableState): boolean =>
  rewards.length > 0 && format.reward === 'extra-untap';

export function takeExtraUntap<R extends Run>(run: R, plugIn: TurnPlugIn<R>): void {
  const { state } = run;
  const { player, elimination } = state.rewards[0] as Reward;
  state.rewards = state.rewards.slice(1);
  markRewardTaken(run, elimination);
  note(run, { kind: 'extraUntap', player });
  plugIn.extraUntap(run, player);
}

export function markRewardTaken({ state }: Run, elimination: number | null): void {
  state.eliminations = state.eliminations.map((record, index) =>
    index === elimination ? { ...record, rewardTaken: true } : record,
  );
}

/** Drops the rewards and extra turns that have yet to come and pass the test. */
export function dropRewards({ state }: Run, test: (owed: ExtraTurn) => boolean): void {
  state.rewards = state.rewards.filter((owed) => !test(owed));
  state.extraTurns = state.extraTurns.filter((owed) => !test(owed));
}
