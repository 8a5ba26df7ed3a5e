import { controllerOf, hasKeyword, hasType, keywordValue } from '../layers/characteristics.ts';
import { asThough } from '../layers/rules.ts';
import { sum } from '../select/amounts.ts';
import type { Cause, GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer, type ObjectId } from '../state/ids.ts';
import { objectAt, remember, setDamage } from '../state/objects.ts';
import { eventOn } from './actions.ts';
import { perform } from './perform.ts';
import { inOrderOfShielding } from './prevention.ts';

export interface Damage {
  readonly source: ObjectId;
  readonly to: EntityId;
  readonly amount: number;
}

/** All at the same moment. */
export function dealDamage(game: Game, damage: readonly Damage[], isCombat: boolean): readonly GameEvent[] {
  const detail = isCombat ? 'combat' : null;
  const causeOf = (source: ObjectId) => ({ source, by: controllerOf(game, source) });
  const events = damage.map(({ source, to, amount }) => eventOn(game, 'damage', to, causeOf(source), amount, detail));
  return perform(game, events.length > 1 ? inOrderOfShielding(game, events) : events);
}

/** 120.3f, 702.15e: one gain for each source, however many it damages. */
export function lifelinkGains(game: Game, events: readonly GameEvent[]): GameEvent[] {
  const linked = events.filter((each) => each.type === 'damage' && sourceHas(game, each, 'lifelink'));
  if (linked.length === 0) return linked;
  return [...Map.groupBy(linked, ({ source }) => source as ObjectId)].map(([source, hits]) => {
    const by = controllerOf(game, source);
    return eventOn(
      game,
      'gainLife',
      by,
      { source, by },
      sum(hits, ({ amount }) => amount),
    );
  });
}

export const canBeDamaged = (game: Game, id: EntityId): boolean =>
  isPlayer(id) || hasType(game, id, 'creature') || hasType(game, id, 'planeswalker') || hasType(game, id, 'battle');

const sourceHas = (game: Game, { source, subject }: GameEvent, keyword: string): boolean =>
  source !== null && (hasKeyword(game, source, keyword) || asThough(game, 'damageAs', source, subject, keyword));
const withers = (game: Game, damage: GameEvent): boolean =>
  sourceHas(game, damage, 'infect') || sourceHas(game, damage, 'wither');

/** The results of 120.3 that are events of their own. */
export function resultsOfDamage(game: Game, damage: GameEvent): GameEvent[] {
  const { subject, amount } = damage;
  const cause: Cause = {
    source: damage.source,
    by: damage.by,
    through: damage.detail === 'combat' ? 'combat' : 'damage',
  };
  const result = (type: GameEvent['type'], detail: string | null) =>
    eventOn(game, type, subject, cause, amount, detail);
  if (isPlayer(subject)) {
    const harm = sourceHas(game, damage, 'infect') ? result('addCounters', 'poison') : result('loseLife', null);
    const toxic = damage.detail === 'combat' && damage.source !== null ? keywordValue(game, damage.source, 'toxic') : 0;
    // 702.164c
    return toxic > 0 ? [harm, eventOn(game, 'addCounters', subject, cause, toxic, 'poison')] : [harm];
  }
  const results: GameEvent[] = [];
  if (hasType(game, subject, 'planeswalker')) results.push(result('removeCounters', 'loyalty'));
  if (hasType(game, subject, 'battle')) results.push(result('removeCounters', 'defense'));
  if (hasType(game, subject, 'creature') && withers(game, damage)) results.push(result('addCounters', '-1/-1'));
  return results;
}

/** 120.3e. It reads the whole batch before it writes, so the layers are worked out once. */
export function markDamage(game: Game, events: readonly GameEvent[]): void {
  const marks = events
    .filter(({ type, subject }) => type === 'damage' && !isPlayer(subject) && hasType(game, subject, 'creature'))
    .map((damage) => ({ damage, marked: !withers(game, damage), deadly: sourceHas(game, damage, 'deathtouch') }));
  for (const { damage, marked, deadly } of marks) {
    if (marked) setDamage(game, damage.subject, objectAt(game, damage.subject).damage + damage.amount);
    if (deadly) remember(game, damage.subject, { deathtouched: true });
  }
}
