import type { Restriction } from '../cards/continuous.ts';
import type { Step } from '../cards/terms.ts';
import { endEffects } from '../effects/durations.ts';
import { boardOf } from '../layers/board.ts';
import { forbiddenBy } from '../layers/rules.ts';
import type { Game } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';

const SKIPS: Partial<Record<Step, Restriction['action']>> = {
  upkeep: 'upkeepStep',
  draw: 'drawStep',
  beginCombat: 'combatPhase',
  attackers: 'combatPhase',
  endCombat: 'combatPhase',
};

/** For a step on the agenda. A combat that has begun goes on (614.10). */
export function isSkipped(game: Game, step: Step): boolean {
  const action = boardOf(game).rules.length > 0 && SKIPS[step];
  if (!action || !forbiddenBy(game, action, game.state.turn.player)) return false;
  const { agenda } = game.state;
  return action !== 'combatPhase' || agenda.slice(0, agenda.indexOf(step) + 1).includes('beginCombat');
}

/** Whether an effect has the player skip this. One that does so only once is used up by that (614.10a). */
export function skips(game: Game, player: PlayerId, action: Restriction['action']): boolean {
  const rule = forbiddenBy(game, action, player);
  if (rule?.ongoing?.until === 'skipped') endEffects(game, ({ timestamp }) => timestamp === rule.timestamp);
  return rule !== undefined;
}

/** The turn goes past the steps before this one. */
export function passOver(game: Game, step: Step): void {
  const { agenda, turn } = game.state;
  for (const passed of agenda.slice(0, Math.max(0, agenda.indexOf(step)))) {
    const action = passed !== 'attackers' && passed !== 'endCombat' && SKIPS[passed];
    if (action) skips(game, turn.player, action);
  }
}
