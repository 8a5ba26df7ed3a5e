import { note, type Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import { isPlaying, seatOf, setSeat } from '../table/seats.ts';
import type { EliminationRecord, TableState } from '../table/state.ts';
import { scoreElimination, unscoreElimination } from './points.ts';
import { dropRewards, grantReward } from './rewards.ts';

/** V2.1. */
const HIGHLANDER_LIFE = 10;

export interface Share {
  readonly player: PlayerId | null;
  readonly amount: number;
}

/** Of several sources at once: whoever did most in total, then turn order from the active player (E3). */
export function mostResponsible({ chairs, turn }: TableState, shares: readonly Share[]): PlayerId | null {
  const first = chairs.indexOf(turn.player);
  let most: PlayerId | null = null;
  let highest = 0;
  for (let steps = 0; steps < chairs.length; steps++) {
    const player = chairs[(first + steps) % chairs.length] as PlayerId;
    const total = shares.reduce((sum, share) => (share.player === player ? sum + share.amount : sum), 0);
    if (total > highest) [most, highest] = [player, total];
  }
  return most;
}

/** Points come whatever has become of the credited player. Life and rewards only come to one who is still in. */
export function grantCredit(run: Run, elimination: number): void {
  const record = run.state.eliminations[elimination] as EliminationRecord;
  const { credit } = record;
  if (credit === null) return;
  scoreElimination(run, elimination, credit);
  if (!hasLastedSince(run.state, credit, record)) return;
  if (addHighlanderLife(run, credit, HIGHLANDER_LIFE)) note(run, { kind: 'rewarded', player: credit, reward: 'life' });
  if (!record.rewardTaken) grantReward(run, elimination, credit);
}

/** E3. Later play stands: points and life change hands, and so does a reward unless it has been taken. */
export function overruleCredit(run: Run, elimination: number, credit: PlayerId | null): void {
  const { state } = run;
  const record = state.eliminations[elimination] as EliminationRecord;
  if (record.credit === credit) return;
  unscoreElimination(run, elimination);
  if (record.credit !== null && hasLastedSince(state, record.credit, record)) {
    addHighlanderLife(run, record.credit, -HIGHLANDER_LIFE);
  }
  dropRewards(run, (owed) => owed.elimination === elimination);
  state.eliminations = state.eliminations.with(elimination, { ...record, credit });
  grantCredit(run, elimination);
}

const hasLastedSince = (state: TableState, player: PlayerId, { moment }: EliminationRecord): boolean =>
  isPlaying(state, player) && !state.eliminations.slice(moment).some((later) => later.player === player);

/** Not life gain, so it is no event. */
function addHighlanderLife(run: Run, player: PlayerId, amount: number): boolean {
  if (run.state.format.variant !== 'true-highlander') return false;
  setSeat(run, player, { life: seatOf(run.state, player).life + amount });
  return true;
}
