import type { CostChange } from '../cards/continuous.ts';
import type { Cost } from '../cards/costs.ts';
import { type Active, boardOf } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import {
  formatMana,
  hasWays,
  type ManaCost,
  manaValue,
  NO_MANA,
  parseMana,
  sumOfMana,
  waysToPay,
} from '../mana/symbols.ts';
import { amountOf, sum } from '../select/amounts.ts';
import { includes } from '../select/refs.ts';
import type { Component, Ledger, LedgerLine, Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Scope } from '../state/state.ts';
import { announcedCosts } from './alternatives.ts';
import { spellOf } from './proposal.ts';

export const symbolsWithWays = (costs: readonly Cost[]): string[] =>
  costs.flatMap((cost) => (cost.kind === 'mana' ? parseMana(cost.mana).symbols.filter(hasWays) : []));

/** Step 6 (601.2f), with the hybrid and Phyrexian symbols paid in these ways. */
export function ledgerOf(game: Game, proposal: Proposal, ways: readonly string[]): Ledger {
  const { scope } = spellOf(game, proposal.object);
  const unusedWays = [...ways];
  const lines: LedgerLine[] = [];
  let total = NO_MANA;
  for (const { kind, source, keyword, rule, cost } of announcedCosts(game, proposal)) {
    const { mana, other } = asAnnounced(game, cost, scope, unusedWays);
    total = sumOfMana(total, mana);
    lines.push({ kind, source, keyword, rule, mana: formatMana(mana), other, subtotal: formatMana(total) });
  }
  for (const { effect, scope: own } of costChanges(game, proposal)) {
    const times = Math.max(0, amountOf(game, effect.times ?? 1, own));
    const [changed, by] = CHANGES[effect.action](total, parseMana(effect.mana.repeat(times)));
    total = changed;
    lines.push({
      kind: effect.action,
      source: own.self,
      keyword: null,
      rule: '601.2f',
      mana: formatMana(by),
      other: [],
      subtotal: formatMana(total),
    });
  }
  const mana = formatMana(total);
  const standIns = characteristicsOf(game, proposal.object).abilities.filter((ability) => ability.kind === 'payWith');
  const manaComponents: Component[] = manaValue(total) > 0 ? [{ kind: 'mana', mana }, ...standIns] : [];
  return { lines, mana, components: [...manaComponents, ...withLifeAsOne(lines.flatMap((line) => line.other))] };
}

/** Costs with X and the symbols filled in, and every amount a number. It takes the ways that it uses from `ways`. */
export function asAnnounced(
  game: Game,
  costs: readonly Cost[],
  scope: Scope,
  ways: string[],
): { mana: ManaCost; other: Cost[] } {
  const mana = { generic: 0, symbols: [] as string[] };
  const other: Cost[] = [];
  for (const cost of costs) {
    if (cost.kind !== 'mana') {
      other.push(withFixedAmount(game, cost, scope));
      continue;
    }
    const { generic, symbols } = parseMana(cost.mana);
    mana.generic += generic;
    for (const symbol of symbols) {
      const way = hasWays(symbol) ? (ways.shift() ?? symbol) : symbol;
      if (way === 'life') other.push({ kind: 'life', amount: 2 });
      else if (way === '2' || way === 'X') mana.generic += way === 'X' ? scope.x : 2;
      else mana.symbols.push(way);
    }
  }
  return { mana, other };
}

function withFixedAmount(game: Game, cost: Cost, scope: Scope): Cost {
  if ('amount' in cost) return { ...cost, amount: amountOf(game, cost.amount, scope) };
  return 'count' in cost ? { ...cost, count: amountOf(game, cost.count, scope) } : cost;
}

export function withLifeAsOne(costs: readonly Cost[]): readonly Cost[] {
  const life = costs.filter((cost) => cost.kind === 'life');
  if (life.length < 2) return costs;
  return [
    { kind: 'life', amount: sum(life, ({ amount }) => amount as number) },
    ...costs.filter((cost) => cost.kind !== 'life'),
  ];
}

/** Every different way to announce these symbols, those that cost the least life first. */
export function waysToAnnounce(symbols: readonly string[]): string[][] {
  let all: string[][] = [[]];
  for (const symbol of symbols) {
    const longer = all.flatMap((ways) => waysToPay(symbol).map((way) => [...ways, way]));
    all = [...new Map(longer.toReversed().map((ways) => [ways.toSorted().join(), ways])).values()].reverse();
  }
  const burden = (ways: readonly string[]) => sum(ways, (way) => (way === 'life' ? 100 : way === '2' ? 1 : 0));
  return all.length > 1 ? all.sort((a, b) => burden(a) - burden(b)) : all;
}

const ORDER: readonly CostChange['action'][] = ['increase', 'reduce', 'floor'];

/** Coloured reductions come before generic ones, which is never worse for the player. */
function costChanges(game: Game, { action, object }: Proposal): readonly Active<CostChange>[] {
  const { rules } = boardOf(game);
  if (rules.length === 0 || action === 'manaAbility' || action === 'special') return [];
  const rank = ({ effect }: Active<CostChange>) =>
    ORDER.indexOf(effect.action) * 2 + Number(parseMana(effect.mana).symbols.length === 0);
  return rules
    .filter((rule): rule is Active<CostChange> => rule.effect.kind === 'changeCost')
    .filter(({ effect, scope }) => includes(game, { kind: 'all', filter: effect.of }, scope, object))
    .sort((a, b) => rank(a) - rank(b));
}

/** Each gives the new total, and the mana by which it really differs. */
const CHANGES: Record<CostChange['action'], (total: ManaCost, by: ManaCost) => [ManaCost, ManaCost]> = {
  increase: (total, by) => [sumOfMana(total, by), by],

  /** 118.7: a coloured reduction that finds no symbol of its colour takes generic mana. */
  reduce(total, by) {
    const symbols = [...total.symbols];
    const taken = by.symbols.flatMap((symbol) =>
      symbols.includes(symbol) ? symbols.splice(symbols.indexOf(symbol), 1) : [],
    );
    const generic = Math.min(total.generic, by.generic + by.symbols.length - taken.length);
    return [
      { generic: total.generic - generic, symbols },
      { generic, symbols: taken },
    ];
  },

  floor(total, by) {
    const missing = { generic: Math.max(0, manaValue(by) - manaValue(total)), symbols: [] };
    return [sumOfMana(total, missing), missing];
  },
};
