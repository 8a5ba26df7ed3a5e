import type { Game } from '../state/game.ts';
import type { OngoingEffect } from '../state/state.ts';

export function endEffects({ state }: Game, ends: (effect: OngoingEffect) => boolean): void {
  if (state.effects.some(ends)) state.effects = state.effects.filter((effect) => !ends(effect));
}
