import type { Amount, Comparison, Condition } from '../cards/selectors.ts';
import { characteristicsOf, manaValueOf } from '../layers/characteristics.ts';
import { manaSpentOn } from '../mana/spent.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer } from '../state/ids.ts';
import { objectAt, playerAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { startingLife } from '../table/seats.ts';
import { fits } from './patterns.ts';
import { includes, select } from './refs.ts';
import { choicesOf, withIt } from './scope.ts';
import { sees } from './sight.ts';
import { partyAmong, symbolsOf, valuesOf } from './traits.ts';

/** It may be negative. Callers for whom that makes no sense take 0 (107.1b). */
export function amountOf(game: Game, amount: Amount, scope: Scope): number {
  if (typeof amount === 'number') return amount;
  if (amount === 'x') return scope.x;
  if (amount === 'eventAmount') return scope.event?.amount ?? 0;
  switch (amount.kind) {
    case 'count':
      return select(game, amount.of, scope).length;
    case 'power':
    case 'toughness':
      return sum(select(game, amount.of, scope), (id) => characteristicsOf(game, id)[amount.kind as 'power'] ?? 0);
    case 'manaValue':
      return sum(select(game, amount.of, scope), (id) => manaValueOf(game, id));
    case 'life':
      return sum(select(game, amount.of, scope), (player) => game.state.seats[player]?.life ?? 0);
    case 'counters':
      return sum(select(game, amount.of, scope), (id) =>
        amount.counter
          ? countersOn(game, id, amount.counter)
          : sum(kindsOfCountersOn(game, id), (kind) => countersOn(game, id, kind)),
      );
    case 'distinct':
      return new Set(select(game, amount.of, scope).flatMap((id) => valuesOf(game, id, amount.trait))).size;
    case 'greatest':
    case 'least': {
      const values = select(game, amount.of, scope).map((id) => amountOf(game, amount.amount, withIt(scope, id)));
      return values.length === 0
        ? 0
        : values.reduce((a, b) => (amount.kind === 'least' ? Math.min(a, b) : Math.max(a, b)));
    }
    case 'symbols':
      return sum(select(game, amount.of, scope), (id) => symbolsOf(game, id, amount.colors));
    case 'party':
      return partyAmong(game, select(game, amount.of, scope));
    case 'noted':
      return scope.noted?.[amount.excess ? `${amount.name} excess` : amount.name] ?? 0;
    case 'chosenNumber':
      return choicesOf(game, scope).number ?? 0;
    case 'startingLife':
      return startingLife(game.state.format);
    case 'xOf':
      return sum(
        select(game, amount.of, scope),
        (id) => objectAt(game, id).spell?.scope.x ?? objectAt(game, id).memory.x ?? 0,
      );
    case 'quotient':
      return Math[amount.round === 'up' ? 'ceil' : 'floor'](amountOf(game, amount.of, scope) / amount.by);
    case 'paid':
      return objectAt(game, scope.self).memory.paid?.filter((keyword) => keyword === amount.keyword).length ?? 0;
    case 'evenShare':
      return Math.floor(amountOf(game, amount.of, scope) / Math.max(1, select(game, amount.among, scope).length));
    case 'mutations':
      return objectAt(game, scope.self).memory.mutations ?? 0;
    case 'storm': {
      const casts = game.state.history.filter(({ type, player }) => type === 'cast' && sees(game, scope.you, player));
      const own = casts.findIndex(({ subject }) => subject === scope.self);
      return own < 0 ? casts.length : own;
    }
    case 'spent':
      return sum(select(game, amount.of ?? 'self', scope), (id) => manaSpentOn(game, id, amount, scope));
    case 'thisTurn': {
      const events = game.state.history.filter((event) => fits(game, amount.event, scope, event));
      return amount.total ? sum(events, (event) => event.amount) : events.length;
    }
    case 'lastTurn':
      return game.state.lastTurn.filter((event) => fits(game, amount.event, scope, event)).length;
    case 'positive':
      return Math.max(0, amountOf(game, amount.of, scope));
    case 'sum':
      return sum(amount.of, (each) => amountOf(game, each, scope));
    case 'product':
      return amount.of.reduce<number>((product, each) => product * amountOf(game, each, scope), 1);
    case 'either':
      return amountOf(game, holds(game, amount.if, scope) ? amount.yes : amount.no, scope);
  }
}

export function holds(game: Game, condition: Condition | undefined, scope: Scope): boolean {
  switch (condition?.kind) {
    case undefined:
      return true;
    case 'exists':
      return select(game, condition.of, scope).length > 0;
    case 'compare':
      return compare(game, amountOf(game, condition.amount, scope), condition, scope);
    case 'during':
      return (
        (!condition.of || includes(game, condition.of, scope, game.state.turn.player)) &&
        (!condition.steps || condition.steps.includes(game.state.step))
      );
    case 'not':
      return !holds(game, condition.condition, scope);
    case 'and':
      return condition.conditions.every((each) => holds(game, each, scope));
    case 'or':
      return condition.conditions.some((each) => holds(game, each, scope));
  }
}

export function compare(game: Game, value: number, { equals, atLeast, atMost }: Comparison, scope: Scope): boolean {
  return (
    (equals === undefined || value === amountOf(game, equals, scope)) &&
    (atLeast === undefined || value >= amountOf(game, atLeast, scope)) &&
    (atMost === undefined || value <= amountOf(game, atMost, scope))
  );
}

export function countersOn(game: Game, id: EntityId, counter: string): number {
  if (isPlayer(id) && counter === 'poison') return game.state.seats[id]?.poison ?? 0;
  const { counters } = isPlayer(id) ? playerAt(game, id) : objectAt(game, id);
  return Object.hasOwn(counters, counter) ? (counters[counter] as number) : 0;
}

export function kindsOfCountersOn(game: Game, id: EntityId): string[] {
  if (!isPlayer(id)) return Object.keys(objectAt(game, id).counters);
  return [...Object.keys(playerAt(game, id).counters), ...(game.state.seats[id]?.poison ? ['poison'] : [])];
}

export function sum<Item>(items: readonly Item[], valueOfItem: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += valueOfItem(item);
  return total;
}
