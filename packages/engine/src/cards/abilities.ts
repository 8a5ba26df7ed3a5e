import type { FaceDownBy } from '../state/events.ts';
import type { Face } from './card.ts';
import type { Continuous } from './continuous.ts';
import type { Cost } from './costs.ts';
import type { Effects } from './effects.ts';
import type { Condition, EventPattern, Filter, Ref, TargetSpec } from './selectors.ts';
import type { Zone } from './terms.ts';

/** Targets, and the instructions that use them: the text of a spell, an ability or one mode. */
export interface Script {
  readonly targets?: readonly TargetSpec[];
  readonly effects: Effects;
}

export interface Modes {
  readonly modes: readonly Script[];
  readonly min: number;
  readonly max: number;
  readonly repeat?: true;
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
  | Splice
  | PayWith;

/** The keywords that the rules themselves look for. All others expand into other abilities. */
export type RulesKeyword =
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
  | 'wither';

export interface KeywordAbility {
  readonly kind: 'keyword';
  readonly keyword: RulesKeyword;
  readonly value?: number;
}

export interface SpellAbility extends Labelled {
  readonly kind: 'spell';
  readonly body: Body;
}

export interface ActivatedAbility extends Labelled {
  readonly kind: 'activated';
  readonly cost: readonly Cost[];
  readonly body: Body;
  /** Where it can be activated. The default is the battlefield. */
  readonly zone?: Zone;
  readonly sorcerySpeed?: true;
  readonly condition?: Condition;
  readonly oncePerTurn?: true;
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
  /** "This ability triggers only once each turn." */
  readonly oncePerTurn?: true;
  /** It triggers when this holds, and not on events (603.8). */
  readonly state?: Condition;
  /** With `state`, a static ability of the form "any time": it is carried out at once (702.131b). */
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
  /** When it can be cast for this cost, whatever its types. */
  readonly timing?: 'instant' | 'sorcery';
  /** The spell is face down, has its back face up, or has these copiable values. */
  readonly faceDown?: FaceDownBy;
  readonly transformed?: true;
  readonly values?: Partial<Face>;
  /** Happen to the permanent, once the spell has become one. */
  readonly onEntering?: Effects;
}

export interface AdditionalCost extends Labelled {
  readonly kind: 'additionalCost';
  readonly cost: readonly Cost[];
  /** Absent for a cost that must be paid. */
  readonly optional?: 'once' | 'repeatedly';
}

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
}
