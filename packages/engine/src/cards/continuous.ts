import type { Ability, AlternativeCost } from './abilities.ts';
import type { Face } from './card.ts';
import type { Cost } from './costs.ts';
import type { Effect } from './effects.ts';
import type { Amount, Chosen, Condition, EventPattern, Filter, Ref } from './selectors.ts';
import type { CardType, Color, ManaSymbols, Supertype, Zone } from './terms.ts';

/** What a static ability does for as long as it is there, and a resolved spell for its duration (611). */
export type Continuous = Modification | Replacement | Rule;

export interface Modification {
  readonly kind: 'modify';
  readonly affects: Ref;
  readonly changes: readonly Change[];
}

/** Each belongs to one layer of rule 613. */
export type Change =
  /** The copiable values of `of`, which are fixed as a resolved spell or ability begins the effect (707.2). */
  | { readonly kind: 'copy'; readonly of: Ref | Face; readonly except?: readonly Change[] }
  | { readonly kind: 'control'; readonly player: Ref }
  /** Only as an exception to a copy (702.128a). */
  | { readonly kind: 'removeManaCost' }
  /** Likewise: the ability that makes the copy (707.9a). */
  | { readonly kind: 'thisAbility' }
  | { readonly kind: 'setName'; readonly name: string }
  | {
      readonly kind: 'addTypes';
      readonly supertypes?: readonly Supertype[];
      readonly types?: readonly CardType[];
      readonly subtypes?: readonly (string | Chosen)[];
    }
  | { readonly kind: 'removeTypes'; readonly supertypes?: readonly Supertype[]; readonly types: readonly CardType[] }
  /** It loses its other card types, and their subtypes with them (205.1a). */
  | { readonly kind: 'setTypes'; readonly types: readonly CardType[] }
  /** Replaces the subtypes of that card type, by default their own (205.1a). A land also loses its abilities (305.7). */
  | { readonly kind: 'setSubtypes'; readonly of?: CardType; readonly subtypes: readonly (string | Chosen)[] }
  | { readonly kind: 'setColors' | 'addColors'; readonly colors: readonly (Color | Chosen)[] }
  | { readonly kind: 'addAbilities'; readonly abilities: readonly Ability[] }
  /** The activated abilities that these objects have. */
  | { readonly kind: 'borrowAbilities'; readonly of: Ref }
  /** All of them, or those of one keyword. With `forGood` it can't have or gain them (113.11). */
  | { readonly kind: 'removeAbilities'; readonly keyword?: string; readonly forGood?: true; readonly keepsMana?: true }
  /** `defineSize` is characteristic-defining (604.3), and `addSize` is "gets +1/+1". */
  | { readonly kind: 'defineSize' | 'setSize' | 'addSize'; readonly power?: Amount; readonly toughness?: Amount }
  | { readonly kind: 'switchSize' };

export interface Replacement {
  readonly kind: 'replace';
  readonly event: EventPattern;
  readonly rewrite: Rewrite;
  readonly condition?: Condition;
  /** "The next time": the effect ends once it has applied. */
  readonly once?: true;
  /**
   * Follow the changed event. After a prevention they happen once for all that it has prevented at one moment, which
   * is their `eventAmount` (615.5).
   */
  readonly afterwards?: readonly Effect[];
}

export type Rewrite =
  /** The event does not happen, and `effects` do. */
  | { readonly kind: 'instead'; readonly effects: readonly Effect[] }
  /** The event happens after `effects`, as they have `alter`ed it: "as this enters, choose a color". */
  | { readonly kind: 'first'; readonly effects: readonly Effect[] }
  | Prevent
  /** All of the damage, or with `shield` the next so much. */
  | { readonly kind: 'redirect'; readonly to: Ref; readonly shield?: Amount }
  | Alteration;

/** All of the damage, `amount` of it each time, or a `shield` that wears down (615.7). */
export interface Prevent {
  readonly kind: 'prevent';
  readonly amount?: Amount;
  readonly shield?: Amount;
}

/** The event still happens, but differently. */
export type Alteration =
  | { readonly kind: 'amount'; readonly amount: Amount }
  /** With `link` the source remembers the card (614.14). */
  | { readonly kind: 'moveTo'; readonly zone: Zone; readonly bottom?: true; readonly link?: true }
  /** Other tokens are created. */
  | { readonly kind: 'tokens'; readonly token: Face }
  /** It is face up with these values, which can be copied (707.2). */
  | { readonly kind: 'enterAs'; readonly changes: readonly Change[] }
  | { readonly kind: 'enterTapped' | 'enterUntapped' | 'enterTransformed' }
  | { readonly kind: 'enterUnder'; readonly player: Ref }
  | { readonly kind: 'enterWith'; readonly counter: string; readonly count: Amount }
  | {
      readonly kind: 'enterAsCopy';
      readonly among: Ref;
      readonly optional?: true;
      /** They become part of the copiable values (707.9). */
      readonly except?: readonly Change[];
      /** "Enters tapped as a copy": only if it does copy something. The copy is bound as `it`. */
      readonly also?: readonly Alteration[];
    };

/** Changes what players may do, not what objects are (613.11). */
export type Rule = Restriction | Requirement | Permission | Limit | CostChange;

/**
 * `subject` can't do this, or with `other` can't do it to those: a creature and what it attacks or blocks, a player
 * and the spell or ability. The passive actions turn that round: `subject` can't be blocked or targeted by `other`.
 */
export interface Restriction {
  readonly kind: 'forbid';
  readonly action:
    | 'attack'
    | 'block'
    | 'cast'
    | 'assignCombatDamage'
    | 'attackAlone'
    | 'blockAlone'
    | 'activate'
    | 'draw'
    | 'lose'
    /** For having no life left. */
    | 'loseByLife'
    | 'win'
    | 'loseLife'
    | 'search'
    /** Unspent mana as steps end. */
    | 'loseMana'
    /** Choose targets for a spell or an activated ability with none of `other` among them, where one could be (601.2c). */
    | 'avoidTargeting'
    /** Lose its damage in the cleanup step. */
    | 'heal'
    /** From where it is now. */
    | 'enter'
    /** With `other`, because of a spell or ability that those players control. */
    | 'beSacrificed'
    /** `other` can't be attached to it. */
    | 'beAttached'
    /** The player skips these (614.10). */
    | 'turn'
    | 'extraTurn'
    | 'combatPhase'
    | 'untapStep'
    | 'upkeepStep'
    | 'drawStep'
    | 'getCounters'
    | 'transform'
    | 'crew'
    /** In any step. `untap` is for its controller's untap step. */
    | 'becomeUntapped'
    /** `other` entering, or dying, causes no abilities of `subject` to trigger. */
    | 'triggerOnEntering'
    | 'triggerOnDying'
    | 'playLand'
    | 'untap'
    | 'gainLife'
    | 'beBlocked'
    | 'beTargeted'
    | 'beCountered'
    | 'beRegenerated'
    /** The damage that `subject` deals, or with `other` deals to those. */
    | 'bePrevented'
    | 'bePreventedInCombat';
  readonly subject: Ref;
  readonly other?: Ref;
  /** For attacking and blocking: lifted by paying this for each creature. */
  readonly unlessPays?: readonly Cost[];
  /** For losing mana: which, if not all. */
  readonly mana?: Color;
  /** For getting counters: which, if not all. */
  readonly counter?: string;
  /** For activating: which abilities, if not all. */
  readonly abilities?: 'notMana' | 'loyalty' | 'tapping' | { readonly keyword: string };
  /** Asked for each case, with the two bound as `it` and `other`, and for an attack with that attack as the event. */
  readonly if?: Condition;
}

/** Sets a number that the rules look at. */
export interface Limit {
  readonly kind: 'limit';
  readonly action: /** How many may block `subject`, if any do. */
    | 'fewestBlockers'
    | 'mostBlockers'
    /** How many more attackers `subject` can block. */
    | 'extraBlocks'
    /** How many creatures may attack the player `subject`, and how many may attack or block for them at all. */
    | 'mostAttacking'
    | 'mostAttacks'
    | 'mostBlocks'
    /** How many of `of` a player may untap in their untap step. */
    | 'mostUntaps'
    /** How many counters of the kind `counter` a permanent keeps (704.5r). */
    | 'mostCounters'
    /** Damage takes a player's life total no lower. */
    | 'lifeFloor'
    /** A player's maximum hand size is this, or changes by this. */
    | 'handSize'
    | 'handSizeBy';
  readonly subject: Ref;
  readonly amount: Amount;
  readonly of?: Ref;
  readonly counter?: string;
}

/** `subject` attacks or blocks if able. For `beBlocked` one creature must block it, and for `lure` all that can. */
export interface Requirement {
  readonly kind: 'require';
  readonly action: 'attack' | 'block' | 'beBlocked' | 'lure';
  readonly subject: Ref;
  readonly other?: Ref;
}

export interface Permission {
  readonly kind: 'permit';
  readonly action:
    | 'castWithFlash'
    /** Cast or play `other` from where it is. */
    | 'play'
    /** The same for spells alone. */
    | 'cast'
    /** Pay `way` for `other`, if they may cast it anyway. */
    | 'castFor'
    /** Spend mana on `other` as though it were of any colour (609.4b). */
    | 'spendAnyColor'
    | 'playAnotherLand'
    | 'keepAnyHand'
    /** A player has protection from `other` (702.16). */
    | 'protection'
    /** As though `other` lacked that `keyword`: a creature blocks it, a player targets it. */
    | 'blockDespite'
    | 'targetDespite'
    /** Its damage to `other` is dealt as though it had that `keyword`. */
    | 'damageAs'
    | 'ignoreLegendRule'
    /** It has phasing (702.26a). */
    | 'phase'
    /** Creatures: as though they had haste. */
    | 'attackAtOnce'
    | 'activateAtOnce'
    /** `other` untaps in every other player's untap step. */
    | 'untapWithOthers'
    /** Look at the top card of the library of `other`, or at their hand. */
    | 'seeTop'
    | 'seeHand'
    /** Creatures: attack as though they had no defender, be exerted as they attack (701.43d), stay tapped. */
    | 'attackAsDefender'
    | 'exert'
    | 'enlist'
    | 'stayTapped'
    /** Creatures: assign combat damage by their toughness, or may do so as though they weren't blocked. */
    | 'assignByToughness'
    | 'assignUnblocked'
    /** Its abilities trigger an additional time, or with `on` do so when such an event triggers them (603.2d). */
    | 'triggerAgain';
  /** Who may. */
  readonly subject: Ref;
  readonly other?: Ref;
  /** The only cost for which this lets them cast it. */
  readonly way?: AlternativeCost;
  readonly on?: readonly EventPattern[];
  readonly keyword?: string;
  /** For one spell, or as a static ability for one each turn. It needs a `way`. */
  readonly once?: true;
}

export interface CostChange {
  readonly kind: 'changeCost';
  /** `floor` raises the mana in the total to that many (601.2f). */
  readonly action: 'increase' | 'reduce' | 'floor';
  /** The spells and abilities, as they are on the stack. */
  readonly of: Filter;
  /** Without this, mana abilities are left alone. */
  readonly manaAbilities?: true;
  readonly mana: ManaSymbols;
  readonly times?: Amount;
  /** A reduction that leaves at least one mana. */
  readonly notBelowOne?: true;
  /** A reduction that takes no generic mana for a colour that the cost lacks. */
  readonly coloredOnly?: true;
  /** What an increase adds besides mana. */
  readonly other?: readonly Cost[];
  /** It is for the special actions of this keyword, and for nothing else. */
  readonly special?: string;
  /** A judge's line: for one card by its serial, and for casting it or else for its abilities. */
  readonly only?: { readonly serial: number; readonly spell: boolean };
}

export type Duration =
  | 'endOfTurn'
  | 'endOfCombat'
  | 'yourNextTurn'
  | 'endOfYourNextTurn'
  | 'yourNextEndStep'
  /** Through the next untap step of the affected permanent's controller. */
  | 'nextUntap'
  | 'yourNextUntap'
  /** Until it has made a player skip one step, phase or turn (614.10a). */
  | 'skipped'
  | 'forever'
  | { readonly while: Condition };

/** One of several ways to pay: "unless they sacrifice a permanent or discard a card". */
export type CostChoices = readonly (readonly Cost[])[];
