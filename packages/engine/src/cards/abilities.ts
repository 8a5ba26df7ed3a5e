import type { FaceDownBy } from '../state/events.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Face } from './card.ts';
import type { Continuous, CostChange } from './continuous.ts';
import type { Cost } from './costs.ts';
import type { Effects } from './effects.ts';
import type { Condition, EventPattern, Filter, Ref, TargetSpec } from './selectors.ts';
import type { Color, Zone } from './terms.ts';

/** Targets, and the instructions that use them: the text of a spell, an ability or one mode. */
export interface Script {
  readonly targets?: readonly TargetSpec[];
  readonly effects: Effects;
  /** Of a mode: the additional cost of choosing it (700.2h). */
  readonly cost?: readonly Cost[];
}

export interface Modes {
  readonly modes: readonly Script[];
  readonly min: number;
  readonly max: number;
  readonly repeat?: true;
  /** Only those that have not been chosen for this source before, or before in this turn. */
  readonly fresh?: 'ever' | 'thisTurn';
  /** "If this spell was kicked, choose any number instead." */
  readonly instead?: { readonly if: Condition; readonly min: number; readonly max: number };
}

export type Body = Script | Modes;

interface Labelled {
  /** The keyword that this ability is, or is a part of, in lower case. */
  readonly keyword?: string;
}

export type Ability =
  | KeywordAbility
  | SpellAbility
  | ActivatedAbility
  | TriggeredAbility
  | StaticAbility
  | Protection
  | Enchant
  | AlternativeCost
  | AdditionalCost
  | CastingRule
  | Splice
  | PayWith;

/** The keywords that the rules themselves look for. All others expand into other abilities. */
export type RulesKeyword =
  | 'banding'
  | 'compleated'
  | 'deathtouch'
  | 'defender'
  | 'double strike'
  | 'first strike'
  | 'flash'
  | 'flying'
  | 'haste'
  | 'hexproof'
  | 'indestructible'
  | 'infect'
  | 'lifelink'
  | 'menace'
  | 'reach'
  | 'shroud'
  | 'toxic'
  | 'trample'
  | 'vigilance'
  | 'wither'
  | 'changeling'
  | 'devoid'
  | 'fuse'
  /** These matter only in building a deck (702.124a, 903.3a, 113.6n). */
  | 'partner'
  | 'commander'
  | 'any number'
  /** No keywords of the rule book: "crews Vehicles as though its power were 2 greater". */
  | 'crew bonus'
  | 'saddle bonus';

export interface KeywordAbility {
  readonly kind: 'keyword';
  readonly keyword: RulesKeyword;
  readonly value?: number;
}

/** A spell has the text of all those whose condition holds once its costs are announced, in printed order. */
export interface SpellAbility extends Labelled {
  readonly kind: 'spell';
  readonly condition?: Condition;
  readonly body: Body;
}

export interface ActivatedAbility extends Labelled {
  readonly kind: 'activated';
  readonly cost: readonly Cost[];
  readonly body: Body;
  /** Where it can be activated. The default is the battlefield. */
  readonly zone?: Zone;
  readonly sorcerySpeed?: true;
  /** Only with priority, though it is a mana ability (602.5e). */
  readonly instantSpeed?: true;
  /** Only when its card could be cast (702.62a). */
  readonly spellSpeed?: true;
  readonly condition?: Condition;
  readonly timesPerTurn?: number;
  readonly onlyOnce?: true;
  /** Who may activate it. The default is its controller. */
  readonly by?: 'players' | 'opponents';
  /** "X can't be 0." */
  readonly minX?: number;
  /** "This ability costs {1} less to activate for each". */
  readonly costChange?: CostChange;
  /** Its card is not revealed from the hand (702.143a). */
  readonly hidden?: true;
  /** A special action (116.2): it has a cost, but no place on the stack. */
  readonly special?: true;
  /** The special action of a face-down permanent that would have this if it were face up (702.37e). */
  readonly whileFaceDown?: true;
}

export interface TriggeredAbility extends Labelled {
  readonly kind: 'triggered';
  /** Any one of these. */
  readonly on: readonly EventPattern[];
  readonly body: Body;
  /** The intervening "if" (603.4). */
  readonly condition?: Condition;
  /**
   * "One or more": once for events that happen together, or once for each subject, player or source among them.
   * Their amounts add up, and their subjects and sources are bound as `subjects` and `sources`.
   */
  readonly batched?: true | 'subject' | 'player' | 'source';
  /** Once for each counter of an event's amount. */
  readonly perUnit?: true;
  /** "This ability triggers only once each turn." */
  readonly oncePerTurn?: true;
  /** A delayed trigger that has a duration, and still triggers only the next time. */
  readonly once?: true;
  /** It triggers when this holds, and not on events (603.8). */
  readonly state?: Condition;
  /** A static ability of the form "any time" or "as": it is carried out at once (702.131b, 702.94a). */
  readonly immediate?: true;
  /** Its number, if it is a Saga's chapter ability (714.2). */
  readonly chapter?: number;
  readonly zone?: Zone;
}

export interface StaticAbility extends Labelled {
  readonly kind: 'static';
  readonly effect: Continuous;
  /** "As long as". */
  readonly condition?: Condition;
  /** The default is the battlefield. */
  readonly zone?: Zone | 'everywhere';
}

export interface Protection extends Labelled {
  readonly kind: 'protection';
  readonly from: Filter;
  /** What it does not remove, once that is attached (702.16n). */
  readonly spares?: Filter;
}

export interface Enchant extends Labelled {
  readonly kind: 'enchant';
  readonly among: Ref;
  /** With nothing to enchant, the object forgets its alternative cost and stays (702.103f). */
  readonly reverts?: true;
}

export interface AlternativeCost extends Labelled {
  readonly kind: 'alternativeCost';
  readonly cost: readonly Cost[];
  /**
   * Where the card is cast from for this cost. The default is wherever it may be cast from anyway, and with `none`
   * only an effect can have it cast so.
   */
  readonly from?: Zone;
  readonly condition?: Condition;
  /** The mana cost is paid as well. */
  readonly plusManaCost?: true;
  /** Mana may be spent on it as though it were of any colour, or of any type (609.4b). */
  readonly anyMana?: 'color' | 'type';
  /** What the spell must be as it is proposed, where a permission goes by its mana value (601.2e). */
  readonly spell?: Filter;
  /** The permission that it uses up: an object's for this turn, or the effect with this timestamp. */
  readonly usesUp?: { readonly source: ObjectId } | { readonly effect: number };
  /** When it can be cast for this cost, whatever its types. */
  readonly timing?: 'instant' | 'sorcery';
  /** The spell is face down, has its back face up, or has these copiable values. */
  readonly faceDown?: FaceDownBy;
  readonly transformed?: true;
  readonly values?: Partial<Face>;
  /** Happen once the spell is cast, and once it has become a permanent. */
  readonly onCast?: Effects;
  readonly onEntering?: Effects;
}

export interface AdditionalCost extends Labelled {
  readonly kind: 'additionalCost';
  readonly cost: readonly Cost[];
  /** Absent for a cost that must be paid. */
  readonly optional?: 'once' | 'repeatedly';
  /** What is paid where an optional cost is not: "sacrifice a creature or pay {3}". */
  readonly otherwise?: readonly Cost[];
  /** It buys all modes (702.42a), or is paid for each mode beyond the first (702.120a). */
  readonly modes?: 'all' | 'eachFurther';
}

/** What a card says about its own casting (113.6e). */
export type CastingRule = Labelled &
  (
    | { readonly kind: 'castOnly' | 'flashIf'; readonly condition: Condition }
    | { readonly kind: 'minX'; readonly least: number }
    /** "Spend only black mana on X." */
    | { readonly kind: 'manaForX'; readonly color: Color }
    /** Only mana from such sources may be spent on it. */
    | { readonly kind: 'manaFrom'; readonly sources: Filter }
    | { readonly kind: 'onCast'; readonly effects: Effects }
  );

export interface Splice extends Labelled {
  readonly kind: 'splice';
  readonly onto: Filter;
  readonly cost: readonly Cost[];
}

/** Convoke and its kin: objects that stand in for mana in step 8. */
export interface PayWith {
  readonly kind: 'payWith';
  readonly keyword: string;
  readonly action: 'tap' | 'exile';
  readonly filter: Filter;
  /** An object may also pay for a symbol of one of its colours. */
  readonly colored?: true;
  /** No more than this many of them. */
  readonly most?: number;
}
