import type { Limit } from '../cards/continuous.ts';
import { chooseAmong } from '../effects/choices.ts';
import { endEffects } from '../effects/durations.ts';
import { untap } from '../events/actions.ts';
import { NO_CAUSE } from '../events/event.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { forbiddenBy, permissions, rulesOn } from '../layers/rules.ts';
import { ask } from '../run/run.ts';
import { amountOf } from '../select/amounts.ts';
import { includes, select } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { exists, objectAt } from '../state/objects.ts';
import type { OngoingEffect } from '../state/state.ts';

/** This player's untap step (502.3). */
export function untapPermanents(game: Game, player: PlayerId): void {
  const untaps = (id: ObjectId): boolean => {
    const controller = controllerOf(game, id);
    if (controller === player) return !forbiddenBy(game, 'untap', id) && !staysTapped(game, player, id);
    return game.state.present.includes(controller) && permissions(game, 'untapWithOthers', controller, id) > 0;
  };
  const due = game.state.battlefield.filter((id) => objectAt(game, id).tapped && untaps(id));
  untap(game, withinLimits(game, player, due), NO_CAUSE);

  const isUsedUp = ({ effect, scope, until }: OngoingEffect): boolean =>
    until === 'yourNextUntap'
      ? scope.you === player
      : until === 'nextUntap' &&
        effect.kind === 'forbid' &&
        select(game, effect.subject, scope).every((id) => !exists(game, id) || controllerOf(game, id) === player);
  endEffects(game, isUsedUp);
}

/** "Players can't untap more than one land during their untap steps." */
function withinLimits(game: Game, player: PlayerId, due: readonly ObjectId[]): readonly ObjectId[] {
  return rulesOn<Limit>(game, 'mostUntaps', player).reduce((sofar, { effect: { of, amount }, scope }) => {
    const candidates = sofar.filter(
      (id) => controllerOf(game, id) === player && (!of || includes(game, of, scope, id)),
    );
    const most = amountOf(game, amount, scope);
    const chosen = chooseAmong(game, {
      player,
      source: scope.self,
      purpose: 'choose',
      candidates,
      min: most,
      max: most,
    });
    return sofar.filter((id) => chosen.includes(id) || !candidates.includes(id));
  }, due);
}

const staysTapped = (game: Game, player: PlayerId, source: ObjectId): boolean =>
  permissions(game, 'stayTapped', source) > 0 &&
  ask(game, { kind: 'may', player, source, need: 'choice', suggested: false, purpose: 'stayTapped', cost: [] });
