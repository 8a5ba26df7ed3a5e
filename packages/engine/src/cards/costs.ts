import type { Amount, Filter, Ref } from './selectors.ts';
import type { ManaSymbols } from './terms.ts';

/** What a cost does with the objects chosen for it. The names are those of a scenario's `pay`. */
export type CostAction = 'sacrifice' | 'discard' | 'exile' | 'return' | 'reveal' | 'tap';

export type Cost =
  | { readonly kind: 'mana'; readonly mana: ManaSymbols }
  | { readonly kind: 'life'; readonly amount: Amount }
  /** {T} and {Q}. */
  | { readonly kind: 'tapSelf' | 'untapSelf' }
  | { readonly kind: 'loyalty'; readonly amount: Amount }
  | { readonly kind: 'mill'; readonly count: Amount }
  /** Counters on the source, or on the player. */
  | { readonly kind: 'removeCounters'; readonly counter: string; readonly count: Amount; readonly from: Ref }
  | ObjectCost;

export interface ObjectCost {
  readonly kind: 'objects';
  readonly action: CostAction;
  /** Narrowed by the rules to what the payer controls or owns, and for `tap` to what is untapped. */
  readonly filter: Filter;
  readonly count: Amount;
  readonly as?: string;
}
