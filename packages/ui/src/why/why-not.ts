import { type Game, type Input, type Ledger, openProposal, type Refusal } from '@uhrwerk/engine';
import { type Demand, type Rehearsal, shieldedTargets } from '@uhrwerk/engine/explain';

export interface WhyNot {
  readonly refusal: Refusal;
  /** The game that the refusal speaks of, if it is not the one in view. */
  readonly game?: Game;
  /** What a target would have to be. */
  readonly demands?: readonly Demand[];
  /** Why each thing that might have been a target is none. */
  readonly shielded?: readonly Refusal[];
  /** The total that cannot be paid. */
  readonly ledger?: Ledger | null;
  /** What to send to watch the engine refuse it. */
  readonly attempt?: Input;
}

export function whyNotIn({ refusal, isOffered, game, ledger }: Rehearsal): WhyNot | null {
  if (!refusal || isOffered) return null;
  const spell = refusal.step === 'targets' ? openProposal(game.state)?.object : undefined;
  return { refusal, game, ledger, shielded: spell === undefined ? [] : shieldedTargets(game, spell) };
}
