import { forbiddenBy } from '../layers/rules.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import type { Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { hasInstantTiming, sorceryTimingRefusal } from './timing.ts';

/** Step 5 (601.2e): why the spell, as it is now, can't be cast. No choice changes what step 1 found of an ability. */
export function legalityRefusal(game: Game, { action, player, object, granted }: Proposal): Refusal | null {
  if (action !== 'spell') return null;
  const restriction = forbiddenBy(game, 'cast', player, object);
  if (restriction) return refusal('forbidden', '601.3', object, restriction.scope.self);
  return granted || hasInstantTiming(game, player, object)
    ? null
    : sorceryTimingRefusal(game, player, object, '117.1a');
}
