import type { FaceDownBy } from '../state/events.ts';
import type { Ability, AlternativeCost, Script, TriggeredAbility } from './abilities.ts';
import type { Face } from './card.ts';
import type { Alteration, Change, Continuous, CostChoices, Duration } from './continuous.ts';
import type { CostAction } from './costs.ts';
import type { KeywordEffect } from './keyword-effects.ts';
import type { Amount, Condition, Filter, Ref } from './selectors.ts';
import type { CardType, ManaSymbols, Step, Zone } from './terms.ts';

/** The verbs of card text. An instruction with `as` puts what it affected under that name, for later ones.
 * An amount is worked out for each player or recipient in turn, who is bound as `each`. */
export type Effect = FlowEffect | PlayerEffect | ObjectEffect | StackEffect | LastingEffect | KeywordEffect;

export type FlowEffect =
  | { readonly kind: 'if'; readonly if: Condition; readonly yes: Effects; readonly no?: Effects }
  | {
      readonly kind: 'may';
      readonly player?: Ref;
      readonly purpose?: 'commandZone';
      readonly yes: Effects;
      readonly no?: Effects;
    }
  /** "You may pay. If you do", and with only `no`, "unless". A player who can't pay is not asked. */
  | {
      readonly kind: 'pay';
      readonly player: Ref;
      readonly costs: CostChoices;
      readonly yes?: Effects;
      readonly no?: Effects;
    }
  /** Once for each, bound to `as`. Players take their turns in turn order (101.4). */
  | {
      readonly kind: 'each';
      readonly of: Ref;
      readonly as: string;
      readonly effects: Effects;
      /** "Starting with you". */
      readonly youFirst?: true;
      /** Names that its rounds give, which afterwards stand for what all the rounds gave them. */
      readonly gathers?: readonly string[];
    }
  | ChooseEffect
  /** Among the `first` effects of a replacement: changes the event that is about to happen, or else calls it off. */
  | { readonly kind: 'alter'; readonly rewrite?: Alteration }
  | NameEffect
  /** One of several things to do, which the player picks by name: "your choice of flying or haste". */
  | {
      readonly kind: 'option';
      readonly player?: Ref;
      readonly options: Readonly<Record<string, Effects>>;
      /** Only those that can be done are on offer (608.2d). */
      readonly ifPossible?: true;
    }
  | { readonly kind: 'repeat'; readonly times: Amount; readonly while?: Condition; readonly effects: Effects }
  /** One event made of several instructions: nothing triggers until all are done (603.2c, 603.6a). */
  | { readonly kind: 'atOnce'; readonly effects: Effects }
  /** Fix who is meant, or a number, for later instructions. */
  | { readonly kind: 'remember'; readonly what: Ref; readonly as: string }
  | { readonly kind: 'note'; readonly amount: Amount; readonly as: string }
  | {
      readonly kind: 'number';
      readonly player?: Ref;
      readonly min: number;
      readonly max: Amount;
      readonly random?: true;
      /** The source remembers it as the `chosenNumber`. */
      readonly isKept?: true;
      readonly as: string;
    }
  /** They note the result: of a die, and 1 for a flip that is won (705.2). */
  | { readonly kind: 'roll'; readonly player?: Ref; readonly sides: number; readonly as: string }
  | { readonly kind: 'flip'; readonly player?: Ref; readonly as: string };

/** Stores a value on the source, where `Chosen` or `chosenPlayer` finds it. */
export interface NameEffect {
  readonly kind: 'name';
  readonly what: 'color' | 'name' | 'creatureType' | 'opponent' | 'player';
  /** The only colours, or words, that may be chosen. Words and creature types are stored as the name. */
  readonly options?: readonly string[];
  /** For a card name: the type that its card must have, or lack (201.4). */
  readonly type?: CardType;
  readonly notType?: CardType;
  readonly player?: Ref;
}

export interface ChooseEffect {
  readonly kind: 'choose';
  readonly player?: Ref;
  readonly among: Ref;
  readonly count: Amount;
  /** "Up to". A search of a hidden zone for a stated quality may also find less (701.23b). */
  readonly orFewer?: true;
  /** Objects that have moved on may be chosen too. */
  readonly evenIfGone?: true;
  readonly random?: true;
  /** With `orFewer`: what must hold of all that are chosen, which it knows by their name. */
  readonly together?: Condition;
  readonly purpose: 'choose' | 'search' | CostAction | 'copy';
  /** "Library and/or graveyard": the player may leave the library out, and is the `searcher` only if they don't. */
  readonly library?: 'optional' | 'asBefore';
  readonly as: string;
}

export type PlayerEffect =
  | { readonly kind: 'gainLife' | 'loseLife'; readonly player: Ref; readonly amount: Amount; readonly as?: string }
  /** They gain or lose the difference (119.5). */
  | { readonly kind: 'setLife'; readonly player: Ref; readonly amount: Amount }
  | { readonly kind: 'look'; readonly player: Ref; readonly at: Ref; readonly as?: string }
  | { readonly kind: 'proliferate'; readonly player: Ref }
  | {
      readonly kind: 'draw' | 'mill' | 'scry' | 'surveil';
      readonly player: Ref;
      readonly count: Amount;
      readonly as?: string;
    }
  | {
      readonly kind: 'discard';
      readonly player: Ref;
      readonly count: Amount;
      readonly random?: true;
      readonly as?: string;
    }
  /** Each of the players chooses what they sacrifice. */
  | {
      readonly kind: 'edict';
      readonly player: Ref;
      readonly filter: Filter;
      readonly count: Amount;
      readonly as?: string;
    }
  | { readonly kind: 'shuffle' | 'extraTurn' | 'win' | 'lose'; readonly player: Ref }
  /** Steps added to this turn, after the current phase (500.8). */
  | { readonly kind: 'extraSteps'; readonly steps: readonly Step[] }
  | AddManaEffect;

export interface AddManaEffect {
  readonly kind: 'addMana';
  readonly player?: Ref;
  /** One of these, as the player chooses: `['{W}', '{U}']`. */
  readonly choices: readonly ManaSymbols[];
  readonly times?: Amount;
  /** Only those of the choices that are of these types, or among `besides`. */
  readonly within?: ManaRange;
  readonly besides?: readonly ManaSymbols[];
  /** The spells and abilities that it may be spent on (106.6). */
  readonly only?: Filter;
  readonly traits?: ManaTraits;
}

/** The chosen colour, what the permanent was just tapped for, the commander's colour identity, or by some objects. */
export type ManaRange =
  'chosen' | 'produced' | 'identity' | { readonly kind: 'colorsOf' | 'producibleBy'; readonly of: Ref };

export interface ManaTraits {
  /** It stays in the pool until then. */
  readonly keep?: 'endOfTurn' | 'endOfCombat';
  /** Happen once it has been spent on such a spell, which is bound as `funded` (106.6). */
  readonly onSpent?: { readonly spell: Filter; readonly effects: Effects };
}

export type ObjectEffect =
  /** Each of `source` deals it, bound as `dealer`. `divided` takes the shares announced for a target (601.2d). */
  | {
      readonly kind: 'damage';
      readonly source?: Ref;
      readonly to: Ref;
      readonly amount: Amount | 'divided';
      /** While this holds, what is more than lethal for a creature goes to its controller (120.4a). */
      readonly spillsIf?: Condition;
      /** Further damage at the same moment. */
      readonly also?: readonly { readonly to: Ref; readonly amount: Amount | 'divided' }[];
      readonly as?: string;
    }
  /** Without `other`, the two that `creature` names fight each other. */
  | { readonly kind: 'fight'; readonly creature: Ref; readonly other?: Ref }
  | { readonly kind: 'destroy'; readonly what: Ref; readonly noRegeneration?: true; readonly as?: string }
  | { readonly kind: 'tap' | 'untap' | 'reveal' | 'transform'; readonly what: Ref; readonly as?: string }
  /** With `by`, only what those players control (701.21a). */
  | { readonly kind: 'sacrifice'; readonly what: Ref; readonly by?: Ref; readonly as?: string }
  /** These very cards, which the text has picked out. */
  | { readonly kind: 'discardThose'; readonly what: Ref; readonly as?: string }
  | { readonly kind: 'removeFromCombat' | 'becomeBlocked'; readonly what: Ref }
  /** What a regeneration shield does in place of a destruction (701.19a). */
  | { readonly kind: 'heal'; readonly what: Ref }
  | { readonly kind: 'addCounters'; readonly to: Ref; readonly counter: string; readonly count: Amount | 'divided' }
  /** Without `counter`, that many of every kind. */
  | {
      readonly kind: 'removeCounters';
      readonly from: Ref;
      readonly counter?: string;
      readonly count: Amount;
      readonly as?: string;
    }
  /** As many of each kind as `of` has, or had. */
  | { readonly kind: 'copyCounters'; readonly of: Ref; readonly to: Ref }
  | { readonly kind: 'attach'; readonly what: Ref; readonly to: Ref }
  | MoveEffect
  | CreateEffect;

export interface MoveEffect {
  readonly kind: 'move';
  readonly what: Ref;
  readonly to: Zone;
  readonly bottom?: true;
  /** Under this many cards of the library. */
  readonly depth?: Amount;
  /** Then their owners shuffle. */
  readonly shuffle?: true;
  /** Who orders several cards in a library. The default is their owner (401.4). */
  readonly orderedBy?: Ref;
  readonly attachedTo?: Ref;
  /** Into a library in a random order. */
  readonly random?: true;
  readonly faceDown?: FaceDownBy;
  /** With its back face up. A card that can't transform stays where it is (712.14a). */
  readonly transformed?: true;
  readonly tapped?: true;
  /** Who controls it on the battlefield. The default is the effect's controller (110.2a). */
  readonly under?: 'owner' | Ref;
  readonly counters?: Readonly<Record<string, Amount>>;
  /** What they are from the moment they enter the battlefield: "It's an enchantment" (611.2e). */
  readonly being?: readonly Change[];
  /** They return when the source leaves the battlefield, and stay if it has left already (610.3). */
  readonly untilSourceLeaves?: true;
  readonly as?: string;
}

export interface CreateEffect {
  readonly kind: 'create';
  readonly token: Face | { readonly copyOf: Ref; readonly except?: readonly Change[] };
  /** Power and toughness that are worked out as it is created. */
  readonly size?: readonly [Amount, Amount];
  readonly counters?: Readonly<Record<string, Amount>>;
  /** One Aura token for each of these that is a creature on the battlefield (303.4i). */
  readonly attachedTo?: Ref;
  readonly count?: Amount;
  readonly player?: Ref;
  readonly tapped?: true;
  readonly as?: string;
}

export type StackEffect =
  | { readonly kind: 'counter'; readonly what: Ref; readonly to?: Zone; readonly as?: string }
  | {
      readonly kind: 'copy';
      readonly player?: Ref;
      readonly what: Ref;
      readonly count?: Amount;
      readonly newTargets?: true;
    }
  /** "You may choose new targets for" it (115.7d). With `must`, each changes if it can (115.7a), and with `to` one becomes that. */
  | { readonly kind: 'retarget'; readonly what: Ref; readonly must?: true; readonly to?: Ref }
  /** Copies of cards, which last to the end of the resolution unless they are cast (707.12). */
  | { readonly kind: 'copyCards'; readonly what: Ref; readonly as: string }
  | { readonly kind: 'dropCopies'; readonly what: Ref }
  | CastEffect;

/** "You may cast" one of these while this resolves (608.2g). */
export interface CastEffect {
  readonly kind: 'cast';
  readonly player?: Ref;
  readonly among: Ref;
  /** For nothing, for the card's alternative cost of that keyword, or in this way. */
  readonly free?: true;
  readonly alternative?: string;
  readonly way?: AlternativeCost;
  /** What the resulting spell must be (601.3e). */
  readonly spell?: Filter;
  /** "Play" takes in lands. */
  readonly orLand?: true;
  /** "Any number of". */
  readonly repeatedly?: true;
  /** Names the card, if it is cast. */
  readonly as?: string;
  readonly yes?: Effects;
  readonly no?: Effects;
}

export type LastingEffect =
  | { readonly kind: 'apply'; readonly effect: Continuous; readonly until: Duration }
  /** Triggers once, or with `until` every time for that long (603.7). */
  | { readonly kind: 'delay'; readonly ability: TriggeredAbility; readonly until?: Duration }
  | EmblemEffect
  /** "When you do" (603.12). */
  | { readonly kind: 'reflex'; readonly script: Script };

/** An emblem (114). A designation of a player or of the game is one too, and its rules are its abilities. */
export interface EmblemEffect {
  readonly kind: 'emblem';
  readonly player?: Ref;
  readonly name: string;
  /** The default is those of the source, which is such an emblem itself. */
  readonly abilities?: readonly Ability[];
  /** There is at most one of this name for each player, or in the whole game. */
  readonly unique?: 'player' | 'game';
  /** The designation that the game loses by it. */
  readonly ends?: string;
}

export type Effects = readonly Effect[];
