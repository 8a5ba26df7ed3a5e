import type { Cost, CostAction } from '../costs.ts';
import type { Amount, Filter } from '../selectors.ts';
import type { ManaSymbols } from '../terms.ts';
import { described, itself } from './filters.ts';

/** Mana may be given as its bare symbols. */
export type CostPhrase = Cost | ManaSymbols;

export const costs = (phrases: readonly CostPhrase[]): Cost[] =>
  phrases.map((phrase) => (typeof phrase === 'string' ? { kind: 'mana', mana: phrase } : phrase));

const objects = (action: CostAction, filter: Filter, count: Amount): Cost => ({
  kind: 'objects',
  action,
  filter,
  count,
});

export const tapSelf: Cost = { kind: 'tapSelf' };
export const payingLife = (amount: Amount): Cost => ({ kind: 'life', amount });
export const sacrificing = (filter: Filter, count: Amount = 1): Cost => objects('sacrifice', filter, count);
export const discarding = (filter: Filter, count: Amount = 1): Cost =>
  objects('discard', described(filter, { zone: 'hand' }), count);

export const sacrificeSelf: Cost = sacrificing(itself);
export const discardSelf: Cost = discarding(itself);
