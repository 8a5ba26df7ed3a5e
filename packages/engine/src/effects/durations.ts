import { lasts } from '../layers/board.ts';
import type { Game } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';
import type { OngoingEffect } from '../state/state.ts';

export function endEffects({ state }: Game, ends: (effect: OngoingEffect) => boolean): void {
  if (state.effects.some(ends)) state.effects = state.effects.filter((effect) => !ends(effect));
}

/** 611.2b: "for as long as" does not begin again. */
export function endLapsedEffects(game: Game): void {
  if (game.state.effects.length > 0) endEffects(game, (effect) => !lasts(game, effect));
}

/** What lasts until this player's next turn ends, and what lasts until the end of it now lasts for this turn. */
export function reachTurnOf(game: Game, player: PlayerId): void {
  if (game.state.effects.length === 0) return;
  endEffects(game, ({ until, scope }) => until === 'yourNextTurn' && scope.you === player);
  const isDue = ({ until, scope }: OngoingEffect) => until === 'endOfYourNextTurn' && scope.you === player;
  if (game.state.effects.some(isDue))
    game.state.effects = game.state.effects.map((each) => (isDue(each) ? { ...each, until: 'endOfTurn' } : each));
}

export function reachEndStepOf(game: Game, player: PlayerId): void {
  if (game.state.effects.length > 0)
    endEffects(game, ({ until, scope }) => until === 'yourNextEndStep' && scope.you === player);
}
