import type { AlternativeCost, PayWith } from '../cards/abilities.ts';
import type { Cost } from '../cards/costs.ts';
import type { Effect } from '../cards/effects.ts';
import type { ManaSymbols, Zone } from '../cards/terms.ts';
import type { Intervention } from '../run/inputs.ts';
import type { Refusal } from '../run/refusals.ts';
import type { EntityId, ObjectId, PlayerId } from './ids.ts';
import type { GameObject, GameState, Mana, Scope } from './state.ts';

/** Statecharts cannot recurse, so casts and resolutions that call each other keep their place in frames. */
export type Frame = Proposal | Resolution;

/** A spell or ability on its way through the eight steps. Modes, X and targets are on its object. */
export interface Proposal {
  readonly kind: 'proposal';
  readonly action: 'spell' | 'ability' | 'manaAbility' | 'special';
  readonly player: PlayerId;
  /** The card as it was before step 1, or the ability's source. */
  readonly source: ObjectId;
  /** The face that is cast, or the ability's index among the source's activated abilities. */
  readonly index: number;
  readonly from: Zone;
  /** The spell or ability, once it is announced. Before that, `source`. */
  readonly object: ObjectId;
  /** The player makes steps 7 and 8 by hand. */
  readonly manual: boolean;
  /** Set by an effect that has it cast (608.2g): timing does not matter, and the cost may be given. */
  readonly granted: {
    readonly free: boolean;
    readonly alternative: string | null;
    readonly way?: AlternativeCost;
  } | null;
  /** The costs that it can be cast for from where it was. `null` is the mana cost. */
  readonly ways: readonly (AlternativeCost | null)[];
  /** The keyword of the alternative cost, `alternative` for one without. */
  readonly alternative: string | null;
  /** The keyword of each optional additional cost, once for each payment. */
  readonly additional: readonly string[];
  /** How each hybrid and Phyrexian symbol will be paid. `null` leaves it to whichever way is affordable. */
  readonly symbols: readonly string[] | null;
  /** Locked in by step 6. */
  readonly ledger: Ledger | null;
  /** The components of the total that step 8 has still to pay. */
  readonly unpaid: readonly Component[];
  /** Payments that the player has said they will make, or that the automatic payment counts on. */
  readonly intended: readonly Payment[];
  /** Step 7 is over. */
  readonly manaReady: boolean;
  readonly refusal: Refusal | null;
  /** The game before step 1, without its frames (733.1). */
  readonly checkpoint: GameState;
  /** What came from outside the cast since, and so outlives its reversal. */
  readonly interventions: readonly PastIntervention[];
}

export interface PastIntervention {
  readonly input: Intervention;
  /** The new objects that came of it, oldest first. */
  readonly results: readonly Pick<GameObject, 'id' | 'card' | 'owner'>[];
}

/** The total cost, line by line in the order of 601.2f. */
export interface Ledger {
  readonly lines: readonly LedgerLine[];
  /** The mana in the total: `{0}` for none. */
  readonly mana: ManaSymbols;
  readonly components: readonly Component[];
}

export interface LedgerLine {
  readonly kind: 'printed' | 'alternative' | 'additional' | 'increase' | 'reduce' | 'floor';
  /** The card behind this line. */
  readonly source: ObjectId;
  readonly keyword: string | null;
  readonly rule: string;
  /** The mana that this line really adds or takes off, with X and the symbols as announced. */
  readonly mana: ManaSymbols;
  /** Its costs other than mana. */
  readonly other: readonly Cost[];
  /** The mana so far. */
  readonly subtotal: ManaSymbols;
}

/** A part of the total that is paid whole (601.2h). Convoke and its kin may be left out. */
export type Component = Cost | PayWith;

export interface Payment {
  readonly component: Component;
  /** What was sacrificed, tapped, exiled and so on. */
  readonly objects: readonly ObjectId[];
  /** The mana that left the pool. */
  readonly mana: readonly Mana[];
}

/** A spell or ability that is resolving. Its instructions are data, so what is left of them is too. */
export interface Resolution {
  readonly kind: 'resolution';
  readonly object: ObjectId;
  readonly scope: Scope;
  /** The instructions that are left, of all its parts. */
  readonly todo: readonly Instruction[];
  /** No legal target was left. */
  readonly fizzled: boolean;
}

/** An effect, the start of the next part with its targets, or the start of a loop's next round. */
export type Instruction =
  | Effect
  | { readonly kind: 'enter'; readonly scope: Pick<Scope, 'targets' | 'shares'> }
  | { readonly kind: 'bind'; readonly name: string; readonly ids: readonly EntityId[] };
