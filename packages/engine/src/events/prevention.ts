import type { Prevent, Rewrite } from '../cards/continuous.ts';
import { boardOf } from '../layers/board.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { forbiddenBy } from '../layers/rules.ts';
import { ask } from '../run/run.ts';
import { amountOf, sum } from '../select/amounts.ts';
import { fits } from '../select/patterns.ts';
import { select } from '../select/refs.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { isPlayer } from '../state/ids.ts';
import { isPermanent } from '../state/objects.ts';
import { type Candidate, endEffect } from './candidates.ts';
import { canBeDamaged, dealDamage } from './damage.ts';
import { awaitSequel } from './sequels.ts';

/** 615.12. */
export const isPreventable = (game: Game, { source, subject, detail }: GameEvent): boolean =>
  source === null ||
  !(
    forbiddenBy(game, 'bePrevented', source, subject) ??
    (detail === 'combat' && forbiddenBy(game, 'bePreventedInCombat', source, subject))
  );

export function prevent(game: Game, event: GameEvent, candidate: Candidate, how: Prevent): GameEvent | null {
  const most = amountOf(game, how.shield ?? how.amount ?? event.amount, { ...candidate.scope, event });
  const prevented = isPreventable(game, event) ? Math.max(0, Math.min(most, event.amount)) : 0;
  if (how.shield !== undefined) wearDown(game, candidate, { ...how, shield: most - prevented });
  const { afterwards, once } = candidate.effect;
  if (afterwards || once) awaitSequel(game, candidate, { ...event, amount: prevented });
  return lessened(event, prevented);
}

/** It does nothing if the new recipient can't take the damage any more (614.9). */
export function redirect(
  game: Game,
  event: GameEvent,
  candidate: Candidate,
  how: Rewrite & { kind: 'redirect' },
): GameEvent | null {
  const scope = { ...candidate.scope, event };
  const to = select(game, how.to, scope).find((id) =>
    isPlayer(id) ? game.state.present.includes(id) : isPermanent(game, id) && canBeDamaged(game, id),
  );
  if (to === undefined || event.source === null) return event;
  const most = amountOf(game, how.shield ?? event.amount, scope);
  if (how.shield !== undefined) wearDown(game, candidate, { ...how, shield: most - event.amount });
  if (most >= event.amount) return { ...event, subject: to, player: controllerOf(game, to) };
  dealDamage(game, [{ source: event.source, to, amount: most }], event.detail === 'combat');
  return lessened(event, most);
}

const lessened = (event: GameEvent, by: number): GameEvent | null =>
  by < event.amount ? { ...event, amount: event.amount - by } : null;

function wearDown(game: Game, candidate: Candidate, rewrite: Rewrite & { shield: number }): void {
  const { ongoing, effect } = candidate;
  if (rewrite.shield <= 0) endEffect(game, candidate);
  else if (ongoing) {
    const worn = { ...ongoing, effect: { ...effect, rewrite } };
    game.state.effects = game.state.effects.map((each) => (each === ongoing ? worn : each));
  }
}

/** 615.7: where a shield can't stop all that is dealt at once, its player says which source it stops first. */
export function inOrderOfShielding(game: Game, events: readonly GameEvent[]): readonly GameEvent[] {
  let ordered = events;
  for (const { effect, scope } of boardOf(game).replacements) {
    const shield = 'shield' in effect.rewrite ? effect.rewrite.shield : undefined;
    if (shield === undefined) continue;
    const rivals = ordered.filter((event) => fits(game, effect.event, scope, event));
    const [first, second] = rivals;
    if (!first || !second || sum(rivals, ({ amount }) => amount) <= amountOf(game, shield, scope)) continue;
    const order = ask(game, {
      kind: 'order',
      player: first.player,
      source: scope.self,
      need: 'choice',
      suggested: rivals.map((_, index) => index),
      purpose: 'replacements',
      items: rivals.map(({ source }) => ({ source: source ?? scope.self, ability: -1 })),
    });
    ordered = [
      ...order.map((index) => rivals[index] as GameEvent),
      ...ordered.filter((event) => !rivals.includes(event)),
    ];
  }
  return ordered;
}
