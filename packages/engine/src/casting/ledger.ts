import type { PayWith } from '../cards/abilities.ts';
import type { CostChange } from '../cards/continuous.ts';
import type { Cost } from '../cards/costs.ts';
import type { ManaSymbols } from '../cards/terms.ts';
import { waterbend } from '../keywords/waterbend.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { permissions } from '../layers/rules.ts';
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
import { select } from '../select/refs.ts';
import type { Component, Ledger, LedgerLine, Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Scope } from '../state/state.ts';
import { type AnnouncedCost, announcedCosts, partsOfCosts } from './alternatives.ts';
import { CHANGES, costChanges } from './cost-changes.ts';
import { spellOf } from './proposal.ts';
import { asChosen, isReducer } from './reducers.ts';
import { wayOf } from './ways.ts';

export function symbolsWithWays(costs: readonly Cost[]): string[] {
  const symbols: string[] = [];
  for (const cost of costs) if (cost.kind === 'mana') symbols.push(...parseMana(cost.mana).symbols.filter(hasWays));
  return symbols;
}

/** "{1} for each age counter", written out. */
export function manaOf(game: Game, { mana, times, costOf }: Cost & { kind: 'mana' }, scope: Scope): string {
  if (costOf)
    return select(game, costOf, scope)
      .map((id) => (characteristicsOf(game, id).manaCost ?? UNPAYABLE).replaceAll('{X}', ''))
      .join('');
  return times === undefined ? mana : mana.repeat(Math.max(0, amountOf(game, times, scope)));
}

/** More than a pool may hold, for what has no mana cost (118.6). */
const UNPAYABLE = '{1000000}';

/** Step 6 (601.2f), with the hybrid and Phyrexian symbols paid in these ways. */
export function ledgerOf(game: Game, proposal: Proposal, ways: readonly string[]): Ledger {
  const { scope } = spellOf(game, proposal.object);
  const unusedWays = [...ways];
  const lines: LedgerLine[] = [];
  let total = NO_MANA;
  const announced = announcedCosts(game, proposal);
  for (const { kind, source, keyword, rule, cost } of announced) {
    const { mana, other } = asAnnounced(game, cost, scope, unusedWays);
    total = sumOfMana(total, mana);
    lines.push({ kind, source, keyword, rule, mana: formatMana(mana), other, subtotal: formatMana(total) });
  }
  for (const { effect, scope: own } of costChanges(game, proposal, announced)) {
    const times = Math.max(0, amountOf(game, effect.times ?? 1, own));
    if (times === 0) continue;
    const [changed, by] = CHANGES[effect.action](total, parseMana(effect.mana.repeat(times)), effect);
    total = changed;
    lines.push({
      kind: effect.action,
      source: own.self,
      keyword: null,
      rule: '601.2f',
      mana: formatMana(by),
      other: Array.from({ length: times }, () => effect.other ?? []).flat(),
      subtotal: formatMana(total),
    });
  }
  return totalled(game, proposal, lines, total, announced);
}

/** A locked-in total with one more line, which only a judge can add. */
export function withChange(
  game: Game,
  proposal: Proposal,
  ledger: Ledger,
  change: CostChange,
  source: ObjectId,
): Ledger {
  const [total, by] = CHANGES[change.action](parseMana(ledger.mana), parseMana(change.mana), change);
  const [mana, subtotal] = [formatMana(by), formatMana(total)];
  const line = { kind: change.action, source, keyword: null, rule: '601.2f', mana, other: [], subtotal };
  return totalled(game, proposal, [...ledger.lines, line], total, announcedCosts(game, proposal));
}

function totalled(
  game: Game,
  proposal: Proposal,
  lines: LedgerLine[],
  total: ManaCost,
  announced: readonly AnnouncedCost[],
): Ledger {
  const { scope } = spellOf(game, proposal.object);
  const mana = formatMana(total);
  const components: Component[] = [];
  if (manaValue(total) > 0) {
    components.push({ kind: 'mana', mana: asPayable(game, proposal, total, mana) });
    for (const ability of characteristicsOf(game, proposal.object).abilities)
      if (ability.kind === 'payWith') components.push(ability);
    components.push(...benders(game, partsOfCosts(announced), scope));
  }
  if (lines.some(({ other }) => other.length > 0))
    components.push(...withLikeAsOne(lines.flatMap(({ other }) => other)));
  return { lines, mana, components };
}

/** 609.4b: the cost stays what it is, but other mana pays it, or only certain mana does. */
function asPayable(game: Game, proposal: Proposal, total: ManaCost, asItIs: ManaSymbols): ManaSymbols {
  const { player, object } = proposal;
  const leeway = wayOf(proposal)?.anyMana ?? (permissions(game, 'spendAnyColor', player, object) > 0 && 'color');
  const forX = characteristicsOf(game, object).abilities.find((ability) => ability.kind === 'manaForX');
  if (forX) {
    const x = Math.min(spellOf(game, object).scope.x, total.generic);
    return formatMana({ generic: total.generic - x, symbols: [...total.symbols, ...Array(x).fill(forX.color)] });
  }
  return leeway ? formatMana(withoutColors(total, leeway)) : asItIs;
}

export function withoutColors(cost: ManaCost, leeway: 'color' | 'type'): ManaCost {
  const symbols = cost.symbols.filter((symbol) => symbol === 'S' || (symbol === 'C' && leeway === 'color'));
  return { generic: manaValue(cost) - symbols.length, symbols };
}

/** The mana that pays the total. */
export const owedMana = ({ components: [first] }: Ledger): ManaSymbols => (first?.kind === 'mana' ? first.mana : '{0}');

/** 701.67b. */
export function benders(game: Game, costs: readonly Cost[], scope: Scope): PayWith[] {
  const bent = costs.filter((cost) => cost.kind === 'mana' && cost.waterbend);
  return bent.length > 0 ? [waterbend(asAnnounced(game, bent, scope, []).mana.generic)] : [];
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
      other.push(...(isReducer(cost) ? asChosen(cost, scope) : [withFixedAmount(game, cost, scope)]));
      continue;
    }
    const { generic, symbols } = parseMana(manaOf(game, cost, scope));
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

export function withFixedAmount(game: Game, cost: Cost, scope: Scope): Cost {
  if (cost.kind === 'mana') return { ...cost, mana: manaOf(game, cost, scope), times: undefined, costOf: undefined };
  if ('amount' in cost) return { ...cost, amount: amountOf(game, cost.amount, scope) };
  return 'count' in cost ? { ...cost, count: amountOf(game, cost.count, scope) } : cost;
}

/** All the life is one component, and so is a cost in objects that is paid several times. */
export function withLikeAsOne(costs: readonly Cost[]): readonly Cost[] {
  if (costs.length < 2) return costs;
  const merged = new Map<string | number, Cost>();
  for (const [index, cost] of costs.entries()) {
    const key = cost.kind === 'life' ? 'life' : cost.kind === 'objects' && !cost.total ? JSON.stringify(cost) : index;
    const earlier = merged.get(key);
    if (earlier?.kind === 'life' && cost.kind === 'life')
      merged.set(key, { ...cost, amount: Number(earlier.amount) + Number(cost.amount) });
    else if (earlier?.kind === 'objects' && cost.kind === 'objects')
      merged.set(key, { ...cost, count: Number(earlier.count) + Number(cost.count) });
    else merged.set(key, cost);
  }
  return [...merged.values()];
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
