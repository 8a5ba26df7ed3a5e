import type { Permission, Restriction } from '../cards/continuous.ts';
import { matches } from '../select/filters.ts';
import { includes } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isObject, type ObjectId } from '../state/ids.ts';
import { type Active, boardOf, scopeOfObject } from './board.ts';
import { characteristicsOf } from './characteristics.ts';

function concerns(
  game: Game,
  { effect, scope }: Active<Restriction | Permission>,
  subject: EntityId,
  other?: EntityId,
): boolean {
  if (!includes(game, effect.subject, scope, subject)) return false;
  return !effect.other || (other !== undefined && includes(game, effect.other, scope, other));
}

/** The first restriction that no payment lifts. */
export function forbiddenBy(
  game: Game,
  action: Restriction['action'],
  subject: EntityId,
  other?: EntityId,
): Active<Restriction> | undefined {
  for (const rule of boardOf(game).rules) {
    if (rule.effect.kind !== 'forbid' || rule.effect.action !== action || rule.effect.unlessPays) continue;
    if (concerns(game, rule as Active<Restriction>, subject, other)) return rule as Active<Restriction>;
  }
  return undefined;
}

export function permissions(game: Game, action: Permission['action'], subject: EntityId, other?: EntityId): number {
  let count = 0;
  for (const rule of boardOf(game).rules) {
    if (rule.effect.kind !== 'permit' || rule.effect.action !== action) continue;
    if (concerns(game, rule as Active<Permission>, subject, other)) count++;
  }
  return count;
}

/** 702.16. */
export function protectionFrom(game: Game, id: EntityId, source: ObjectId): boolean {
  return (
    isObject(id) &&
    characteristicsOf(game, id).abilities.some(
      (ability) => ability.kind === 'protection' && matches(game, ability.from, scopeOfObject(game, id), source),
    )
  );
}
