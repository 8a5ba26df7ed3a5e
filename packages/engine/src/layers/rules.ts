import type { Limit, Permission, Restriction } from '../cards/continuous.ts';
import type { Filter } from '../cards/selectors.ts';
import { defenderOf } from '../combat/combatants.ts';
import { event, NO_CAUSE } from '../events/event.ts';
import { amountOf, holds } from '../select/amounts.ts';
import { matches } from '../select/filters.ts';
import { includes } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isObject, type ObjectId, type PlayerId } from '../state/ids.ts';
import { objectAt, playerAt } from '../state/objects.ts';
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

/** The first restriction that no payment lifts, leaving out those of the keywords that `isIgnored`. */
export function forbiddenBy(
  game: Game,
  action: Restriction['action'],
  subject: EntityId,
  other?: EntityId,
  isIgnored?: (keyword: string) => boolean,
): Active<Restriction> | undefined {
  for (const rule of boardOf(game).rules) {
    if (rule.effect.kind !== 'forbid' || rule.effect.action !== action || rule.effect.unlessPays) continue;
    if (rule.keyword && isIgnored?.(rule.keyword)) continue;
    const restriction = rule as Active<Restriction>;
    if (concerns(game, restriction, subject, other) && isTheCase(game, restriction, subject, other)) return restriction;
  }
  return undefined;
}

function isTheCase(game: Game, { effect, scope }: Active<Restriction>, subject: EntityId, other?: EntityId): boolean {
  if (!effect.if) return true;
  const defender = effect.action === 'attack' && other !== undefined ? defenderOf(game, other) : null;
  const attack = defender === null ? null : event('attack', subject, defender, NO_CAUSE);
  return holds(game, effect.if, {
    ...scope,
    event: attack,
    bound: { ...scope.bound, it: [subject], other: other === undefined ? [] : [other] },
  });
}

/** What these limits come to for this subject, applied to `start` in the order of their timestamps (613.11). */
export function limitOn(
  game: Game,
  subject: EntityId,
  start: number,
  ways: Partial<Record<Limit['action'], (sofar: number, amount: number) => number>>,
): number {
  const { rules } = boardOf(game);
  if (rules.length === 0) return start;
  const limits = rules.filter((rule): rule is Active<Limit> => rule.effect.kind === 'limit');
  let value = start;
  for (const { effect, scope } of limits.sort((a, b) => a.timestamp - b.timestamp)) {
    const combine = ways[effect.action];
    if (combine && includes(game, effect.subject, scope, subject))
      value = combine(value, amountOf(game, effect.amount, scope));
  }
  return value;
}

export function permissions(game: Game, action: Permission['action'], subject: EntityId, other?: EntityId): number {
  let count = 0;
  for (const rule of boardOf(game).rules) {
    if (rule.effect.kind !== 'permit' || rule.effect.action !== action) continue;
    if (concerns(game, rule as Active<Permission>, subject, other)) count++;
  }
  return count;
}

/** For a card in a hand or a library (400.2). */
export function mayLookAt(game: Game, player: PlayerId, id: ObjectId): boolean {
  const { zone, owner } = objectAt(game, id);
  if (zone === 'hand') return owner === player || permissions(game, 'seeHand', player, owner) > 0;
  return playerAt(game, owner).library.at(-1) === id && permissions(game, 'seeTop', player, owner) > 0;
}

/** 702.16. */
export function protectionFrom(game: Game, id: EntityId, source: ObjectId, isAttached = false): boolean {
  if (!isObject(id)) return permissions(game, 'protection', id, source) > 0;
  const fits = (filter: Filter) => matches(game, filter, scopeOfObject(game, id), source);
  return characteristicsOf(game, id).abilities.some(
    (ability) =>
      ability.kind === 'protection' && fits(ability.from) && !(isAttached && ability.spares && fits(ability.spares)),
  );
}

/** The rules of one action that are about this subject. */
export function rulesOn<Kind extends Restriction | Permission | Limit>(
  game: Game,
  action: Kind['action'],
  subject: EntityId,
  { rules } = boardOf(game),
): readonly Active<Kind>[] {
  const isOn = ({ effect, scope }: Active<Kind>) =>
    effect.action === action && includes(game, effect.subject, scope, subject);
  return rules.length === 0 ? (rules as never[]) : (rules as Active<Kind>[]).filter(isOn);
}

/** Whether an effect has `subject` do this to `other` as though that keyword were there, or were not. Landwalk is all its kinds. */
export const asThough = (
  game: Game,
  action: Permission['action'],
  subject: EntityId,
  other: EntityId,
  keyword: string,
): boolean =>
  rulesOn<Permission>(game, action, subject).some(
    (rule) =>
      (rule.effect.keyword === keyword || (rule.effect.keyword === 'landwalk' && keyword.endsWith('walk'))) &&
      concerns(game, rule, subject, other),
  );
