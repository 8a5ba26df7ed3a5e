import type { Effects } from './effects.ts';
import type { Amount, Condition, Filter, Ref } from './selectors.ts';
import type { ManaSymbols, Zone } from './terms.ts';

/** What a cost does with the objects chosen for it. The names are those of a scenario's `pay`. */
export type CostAction = 'sacrifice' | 'discard' | 'exile' | 'return' | 'reveal' | 'tap';

export type Cost = Outgoing & {
  /** In a payment during a resolution: its X is the payer's choice, and at least this (107.3f). */
  readonly leastX?: number;
};

type Outgoing =
  /** With `waterbend`, artifacts and creatures may be tapped for its generic mana (701.67). */
  | {
      readonly kind: 'mana';
      readonly mana: ManaSymbols;
      readonly times?: Amount;
      readonly waterbend?: true;
      /** The mana cost of this object, in place of `mana`. */
      readonly costOf?: Ref;
    }
  | { readonly kind: 'life'; readonly amount: Amount }
  /** {T} and {Q}. */
  | { readonly kind: 'tapSelf' | 'untapSelf' }
  | { readonly kind: 'loyalty'; readonly amount: Amount }
  | { readonly kind: 'mill'; readonly count: Amount }
  /** Counters on the source, or on the player. */
  | { readonly kind: 'removeCounters'; readonly counter: string; readonly count: Amount; readonly from: Ref }
  | ObjectCost
  | DeedCost;

export interface ObjectCost {
  readonly kind: 'objects';
  readonly action: CostAction;
  /** Narrowed by the rules to what the payer controls or owns, and for `tap` to what is untapped. */
  readonly filter: Filter;
  readonly count: Amount;
  /** "Any number of", "one or more". */
  readonly orMore?: true;
  /** Any number of them, that add up to this much: crew, or collect evidence. */
  readonly total?: { readonly of: 'power' | 'manaValue'; readonly atLeast: number };
  /** A second zone that they may come from. Permanents are not revealed, only chosen (701.4a). */
  readonly orFrom?: Zone;
  readonly random?: true;
  /** They are chosen in step 2, and each takes that much off the total (702.48c, 702.119c, 702.180b). */
  readonly reduces?: { readonly by: 'power' | 'manaValue' | 'manaCost' | number; readonly optional?: true };
  /** Just before they pay, each is the subject of a `keyword` event: cycling, crew. */
  readonly signal?: string;
  /** Once they have paid, the player is the subject of one: collect evidence. */
  readonly playerSignal?: string;
  /** Later words find them under this name, which by default is the action's. */
  readonly as?: string;
}

/** Any other action as a cost. It can be paid if its condition holds. */
export interface DeedCost {
  readonly kind: 'deed';
  /** What a payment calls it: `exert`, `counter`, `blight`. */
  readonly name: string;
  readonly effects: Effects;
  readonly condition?: Condition;
}
