import type { EventType, Through } from '../state/events.ts';
import type { CardType, Color, ManaType, Step, Supertype, Zone } from './terms.ts';

/** The nouns of card text: some players or objects, seen from the ability that names them. */
export type Ref =
  | 'self'
  | 'you'
  | 'opponents'
  | 'players'
  | 'activePlayer'
  | 'defendingPlayer'
  /** What this Aura or Equipment is attached to. */
  | 'host'
  /** The cards that this object has exiled, by an effect or for a cost (607.2a). */
  | 'linked'
  /** Whom a `name` instruction of this object has chosen. */
  | 'chosenPlayer'
  /** The objects that the spells, abilities and effects at work refer to, even where they have moved on (609.7a). */
  | 'referredTo'
  /** Each of these, and for a spell also the permanent that it has become (609.7a). */
  | { readonly kind: 'asSource'; readonly of: Ref }
  /** What this permanent has put onto the battlefield (607.2c). */
  | 'summoned'
  /** The object that has granted this ability (201.5a). Once it has, the ability names it `exactly`. */
  | 'granter'
  | { readonly kind: 'exactly'; readonly id: number }
  /** The parts of the event that triggered the ability, or that it replaces. */
  | 'eventSubject'
  | 'eventPlayer'
  | 'eventSource'
  /** What was chosen for the script's target with this index, and is still legal. */
  | { readonly kind: 'target'; readonly index: number }
  /** What an earlier instruction or cost put under this name with `as`. */
  | { readonly kind: 'bound'; readonly name: string }
  | { readonly kind: 'all'; readonly filter: Filter }
  | { readonly kind: 'among'; readonly of: Ref; readonly filter: Filter }
  | {
      readonly kind: 'controller' | 'owner' | 'hostOf' | 'first' | 'last' | 'attackedBy' | 'targetsOf' | 'pairedWith';
      readonly of: Ref;
    }
  /** What they have become, as far as this ability has moved them (400.7j). */
  | { readonly kind: 'now'; readonly of: Ref }
  /** The creatures that block one of these, and those that one of these blocks. */
  | { readonly kind: 'blockersOf' | 'blockedBy'; readonly of: Ref }
  /** The players or objects for which this holds, with each bound as `it`. */
  | { readonly kind: 'those'; readonly of: Ref; readonly if: Condition }
  /** That part of each of this turn's such events. */
  | {
      readonly kind: 'involved';
      readonly event: EventPattern;
      readonly part: 'subject' | 'source' | 'player' | 'result';
    }
  | { readonly kind: 'top'; readonly count: Amount; readonly of: Ref }
  | { readonly kind: 'union'; readonly of: readonly Ref[] }
  | { readonly kind: 'except'; readonly of: Ref; readonly but: Ref };

/** `there` is an object that has not changed zones since it was named. */
export type Status =
  | 'there'
  | 'tapped'
  | 'attacking'
  | 'blocking'
  | 'blocked'
  | 'unblocked'
  | 'token'
  | 'copy'
  | 'faceDown'
  | 'activated'
  | 'triggered'
  | 'spell'
  | 'ability';

/** Describes objects. Every key that is present must hold. */
export interface Filter {
  /** Where to look. Selecting looks on the battlefield unless this says otherwise. */
  readonly zone?: Zone;
  readonly type?: CardType | Chosen;
  readonly subtype?: string | Chosen;
  readonly supertype?: Supertype;
  readonly color?: Color | Chosen;
  readonly colorCount?: Comparison;
  readonly name?: string | Chosen;
  readonly keyword?: string;
  readonly status?: Status;
  readonly power?: Comparison;
  readonly toughness?: Comparison;
  readonly manaValue?: Comparison;
  /** Has at least one counter of this name. */
  readonly counter?: string;
  readonly controller?: Ref;
  readonly owner?: Ref;
  readonly is?: Ref;
  readonly attachedTo?: Ref;
  /** Such a permanent is attached to it, or was as it left. */
  readonly bearing?: Filter;
  /** It is attacking one of these. */
  readonly attacks?: Ref;
  /** A spell or ability with one of these among its targets. */
  readonly targeting?: Ref;
  /** Has this designation: `renowned`, `saddled`, `foretold`. */
  readonly marked?: string;
  /** A spell, or the permanent that it became, was cast from there. */
  readonly castFrom?: Zone;
  /** It was cast for the alternative cost, or with the additional cost, of this keyword. */
  readonly paid?: string;
  /** An ability on the stack whose source is one of these, or that is of this keyword. */
  readonly source?: Ref;
  readonly abilityOf?: string;
  readonly sharesColorWith?: Ref;
  /** It came under its controller's control since their turn before this one began (702.30a). */
  readonly recent?: true;
  /** It attacked during its controller's last turn. */
  readonly attackedLastTurn?: true;
  /** It began the game in the command zone (903.3). */
  readonly commander?: true;
  readonly shares?: { readonly trait: Trait; readonly with: Ref };
  /** Holds with the object bound as `it`. */
  readonly if?: Condition;
  /** That of its card. An Omen is no Adventure (715.2a). */
  readonly layout?: 'adventure' | 'transform' | 'modal';
  readonly not?: Filter;
  readonly anyOf?: readonly Filter[];
  readonly allOf?: readonly Filter[];
}

/** What objects can have in common, or differ in. */
export type Trait =
  'types' | 'colors' | 'name' | 'creatureTypes' | 'basicLandTypes' | 'counters' | 'manaValue' | 'power';

/** The value that a `name` instruction of this object has stored. */
export interface Chosen {
  readonly chosen: 'color' | 'name';
}

export interface Comparison {
  readonly equals?: Amount;
  readonly atLeast?: Amount;
  readonly atMost?: Amount;
}

export type Amount =
  | number
  | 'x'
  /** The damage, life or counters of the event that triggered the ability, or that it replaces. */
  | 'eventAmount'
  | { readonly kind: 'count'; readonly of: Ref }
  /** Summed over all that `of` names. */
  | { readonly kind: 'power' | 'toughness' | 'manaValue' | 'life'; readonly of: Ref }
  /** Without `counter`, those of every kind. */
  | { readonly kind: 'counters'; readonly counter?: string; readonly of: Ref }
  | { readonly kind: 'distinct'; readonly trait: Trait; readonly of: Ref }
  /** Of the amounts that each of `of` has, bound as `it`. It is 0 if there are none. */
  | { readonly kind: 'greatest' | 'least'; readonly amount: Amount; readonly of: Ref }
  /** The mana symbols of any of these colours in their costs (700.5). */
  | { readonly kind: 'symbols'; readonly colors: readonly (Color | 'X')[]; readonly of: Ref }
  /** The largest party among them (700.8). */
  | { readonly kind: 'party'; readonly of: Ref }
  /** What an earlier instruction noted under this name, or the damage or life of one that has it as its `as`. */
  | { readonly kind: 'noted'; readonly name: string; readonly excess?: true }
  | { readonly kind: 'startingLife' | 'chosenNumber' }
  /** The X that they were cast with. */
  | { readonly kind: 'xOf'; readonly of: Ref }
  | { readonly kind: 'quotient'; readonly of: Amount; readonly by: number; readonly round: 'up' | 'down' }
  /** How often the alternative or additional cost with this keyword was paid for this object. */
  | { readonly kind: 'paid'; readonly keyword: string }
  /** The mana spent to cast `of`, by default this object: all of it, that of one type, from snow, or its colours. */
  | {
      readonly kind: 'spent';
      readonly mana: ManaType | 'all' | 'snow' | 'colors';
      readonly of?: Ref /** Only that from such sources. */;
      readonly from?: Filter;
    }
  /** How many such events there were this turn, or with `total` the sum of their amounts. */
  | { readonly kind: 'thisTurn'; readonly event: EventPattern; readonly total?: true }
  /** The same for the turn before, whose objects are no longer known. */
  | { readonly kind: 'lastTurn'; readonly event: Pick<EventPattern, 'type' | 'player'> }
  /** How many spells were cast this turn before this one. */
  | { readonly kind: 'storm' }
  | { readonly kind: 'evenShare'; readonly of: Amount; readonly among: Ref }
  /** How often this permanent has mutated. */
  | { readonly kind: 'mutations' }
  /** Zero in place of a negative number (107.1b). */
  | { readonly kind: 'positive'; readonly of: Amount }
  | { readonly kind: 'sum' | 'product'; readonly of: readonly Amount[] }
  | { readonly kind: 'either'; readonly if: Condition; readonly yes: Amount; readonly no: Amount };

export type Condition =
  | { readonly kind: 'exists'; readonly of: Ref }
  | ({ readonly kind: 'compare'; readonly amount: Amount } & Comparison)
  /** It is the turn of one of `of`, and one of `steps`. */
  | { readonly kind: 'during'; readonly of?: Ref; readonly steps?: readonly Step[] }
  | { readonly kind: 'not'; readonly condition: Condition }
  | { readonly kind: 'and' | 'or'; readonly conditions: readonly Condition[] };

/** Describes events, for triggers and replacements alike. `GameEvent` says what each part is for each type. */
export interface EventPattern {
  readonly type: EventType;
  readonly subject?: Ref;
  readonly player?: Ref;
  readonly source?: Ref;
  /** Who is responsible. */
  readonly by?: Ref;
  readonly from?: Zone;
  readonly to?: Zone;
  readonly detail?: string;
  readonly through?: readonly Through[];
  /** What the tokens of a `create` event are. */
  readonly token?: Filter;
  /** It is the first of its kind in this step for its player. */
  readonly firstInStep?: true;
  /** It has happened in this step. */
  readonly inStep?: true;
  /** Leaves out the events that also fit this: "noncombat damage". */
  readonly except?: Omit<EventPattern, 'type'>;
  /** Holds as the event happens: "attacks alone", "during your turn". */
  readonly if?: Condition;
  /** Which of this turn's such events it is, from 1. They are counted for each `player`, else each source of damage or subject. */
  readonly nth?: number;
}

/** One use of the word "target". */
export interface TargetSpec {
  /** What may be chosen. */
  readonly among: Ref;
  /** Both default to 1. */
  readonly min?: Amount;
  readonly max?: Amount | 'any';
  /** Shared out among these targets while casting (601.2d). */
  readonly divide?: Amount;
  /** "Another target": none of the script's earlier targets. */
  readonly distinct?: true;
  /** What must hold of those chosen, together and with the earlier targets: "from a single graveyard". */
  readonly together?: Condition;
}
