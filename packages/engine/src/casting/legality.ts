import { scopeOfObject } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { forbiddenBy } from '../layers/rules.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { holds } from '../select/amounts.ts';
import { matches } from '../select/filters.ts';
import { scopeOf } from '../select/scope.ts';
import type { Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { hasInstantTiming, sorceryTimingRefusal } from './timing.ts';
import { wayOf } from './ways.ts';

/** Step 5 (601.2e): why the spell, as it is now, can't be cast. No choice changes what step 1 found of an ability. */
export function legalityRefusal(game: Game, proposal: Proposal): Refusal | null {
  const { action, player, object, granted } = proposal;
  if (action !== 'spell') return null;
  const way = wayOf(proposal);
  if (way?.spell && !matches(game, way.spell, scopeOf(player, object), object))
    return refusal('conditionNotMet', '601.3e', object);
  return castingRefusal(game, player, object, granted ? 'instant' : way?.timing);
}

/** What forbids casting this now, whatever it costs. */
export function castingRefusal(game: Game, player: PlayerId, id: ObjectId, timing?: 'instant' | 'sorcery') {
  const restriction = forbiddenBy(game, 'cast', player, id);
  if (restriction) return refusal('forbidden', '601.3', id, restriction.scope.self);
  let isFast = timing === 'instant';
  for (const rule of characteristicsOf(game, id).abilities) {
    if (rule.kind !== 'castOnly' && rule.kind !== 'flashIf') continue;
    const isMet = holds(game, rule.condition, { ...scopeOfObject(game, id), you: player });
    if (rule.kind === 'flashIf') isFast ||= isMet;
    else if (!isMet) return refusal('conditionNotMet', '601.3', id);
  }
  return timing !== 'sorcery' && (isFast || hasInstantTiming(game, player, id))
    ? null
    : sorceryTimingRefusal(game, player, id, '117.1a');
}
