import type { Step } from '../cards/terms.ts';
import { characteristicsOf, hasKeyword } from '../layers/characteristics.ts';
import { permissions } from '../layers/rules.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';

const isMainPhase = (step: Step): boolean => step === 'main1' || step === 'main2';

/** Their main phase, with nothing on the stack but `own`, the object that they are casting (307.1). */
export function hasSorceryTiming({ state }: Game, player: PlayerId, own?: ObjectId): boolean {
  return state.turn.player === player && isMainPhase(state.step) && state.stack.every((id) => id === own);
}

export function sorceryTimingRefusal(game: Game, player: PlayerId, id: ObjectId, rule: string): Refusal | null {
  if (hasSorceryTiming(game, player, id)) return null;
  const { turn, step, stack } = game.state;
  if (turn.player !== player) return refusal('notYourTurn', rule, id);
  return isMainPhase(step)
    ? refusal('stackNotEmpty', rule, id, ...stack.filter((other) => other !== id))
    : refusal('notMainPhase', rule, id);
}

export const hasInstantTiming = (game: Game, player: PlayerId, id: ObjectId): boolean =>
  characteristicsOf(game, id).types.includes('instant') ||
  hasKeyword(game, id, 'flash') ||
  permissions(game, 'castWithFlash', player, id) > 0;
