import type { ActivatedAbility, Script, TriggeredAbility } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { Continuous, Duration } from '../cards/continuous.ts';
import type { Effects, ManaTraits } from '../cards/effects.ts';
import type { Filter } from '../cards/selectors.ts';
import type { Color, Counters, ManaType, PlayerZone, Step, Zone } from '../cards/terms.ts';
import type { Combat } from '../combat/state.ts';
import type { Entrant, ToughnessChange } from '../lifecycle/state.ts';
import type { TableState } from '../table/state.ts';
import type { FaceDownBy, GameEvent } from './events.ts';
import type { Frame, Payment } from './frames.ts';
import type { EntityId, ObjectId, PlayerId } from './ids.ts';
import type { HouseRule } from './setup.ts';

/** One table of a game with cards, as plain JSON. */
export interface GameState extends TableState {
  /** By slot (see `ObjectId`). */
  readonly objects: readonly GameObject[];
  /** Slots whose token, copy or ability has ceased to exist. */
  readonly vacant: readonly number[];
  /** By `PlayerId`. Life and poison are the seat's. */
  readonly players: readonly Player[];
  readonly battlefield: readonly ObjectId[];
  readonly phasedOut: readonly PhasedOut[];
  /** Commanders put into a graveyard or exile since state-based actions were last checked (704.6d). */
  readonly fallen: readonly ObjectId[];
  /** Bottom first. */
  readonly stack: readonly ObjectId[];
  readonly houseRules: readonly HouseRule[];
  /** The objects with an ability of their own that works where they now are, plain mana abilities aside. */
  readonly sources: readonly ObjectId[];
  readonly effects: readonly OngoingEffect[];
  /** Triggered, and waiting for the stack. */
  readonly triggers: readonly Trigger[];
  /** Last known information (608.2h), kept for as long as something may ask for it. */
  readonly departed: readonly Departed[];
  /** This turn's events. */
  readonly history: readonly GameEvent[];
  readonly lastTurn: readonly GameEvent[];
  /** During build-up turns: the last turn as the rest of the game knows it (E8). */
  readonly lastSharedTurn: readonly GameEvent[] | null;
  /** Casts and resolutions in progress, innermost last. */
  readonly frames: readonly Frame[];
  readonly step: Step;
  /** The steps of this turn that are still to come. */
  readonly agenda: readonly Step[];
  /** Who gets priority next, and how many have passed in a row. `null` while nobody will in this step. */
  readonly priority: { readonly player: PlayerId; readonly passes: number } | null;
  readonly combat: Combat | null;
  readonly chain: Chain | null;
  /** The next timestamp (613.7), and the next object's serial. */
  readonly timestamp: number;
  readonly serial: number;
}

/** What has happened by itself since a player last decided anything. */
export interface Chain {
  readonly length: number;
  /** An earlier moment of it, to which a loop would come back (104.4b). */
  readonly mark: { readonly outline: string; readonly detail: string } | null;
}

export interface Player extends Readonly<Record<PlayerZone, readonly ObjectId[]>>, Entrant {
  /** Top last, like every zone in its order of arrival. */
  readonly library: readonly ObjectId[];
  readonly pool: readonly Mana[];
  /** All but poison. */
  readonly counters: Counters;
  readonly landsPlayed: number;
  /** The timestamp at which their most recent turn began (302.6). */
  readonly turnBegan: number;
  readonly turnBeforeBegan: number;
  /** Their attacks in the turns that began at those two timestamps. */
  readonly attacks: readonly { readonly turn: number; readonly attackers: readonly ObjectId[] }[];
  /** Set when they will lose at the next check, with whose doing it is (E3). */
  readonly doomed: { readonly reason: 'life' | 'poison' | 'library'; readonly by: PlayerId | null } | null;
  /** Who took the last card of their library (E3). */
  readonly emptiedBy: PlayerId | null;
}

/** A permanent and what has phased out with it (702.26). */
export interface PhasedOut {
  readonly ids: readonly ObjectId[];
  /** They phase in as this player untaps, or else when `heldBy` leaves the battlefield (610.4). */
  readonly player: PlayerId;
  readonly heldBy: ObjectId | null;
}

export interface Mana {
  readonly type: ManaType;
  readonly source: ObjectId | null;
  readonly snow: boolean;
  /** The spells and abilities that it may be spent on (106.6). */
  readonly only: Filter | null;
  readonly traits?: ManaTraits;
}

export interface GameObject {
  readonly id: ObjectId;
  /** Counts up in order of set-up and creation, and follows the card from zone to zone. */
  readonly serial: number;
  /** The caller's own name for this card, which follows it too. */
  readonly label: string | null;
  readonly kind: 'card' | 'token' | 'copy' | 'ability' | 'emblem';
  /** The key of its card. A token, a copy and an ability have `copied` instead. */
  readonly card: string | null;
  /** The face that is up or was cast. `null` is the card as it is in a hand. */
  readonly face: number | null;
  /** Copiable values that stand in for the card's (707.2). An ability has its source's, without abilities. */
  readonly copied: Face | null;
  readonly owner: PlayerId;
  /** Before any effect that changes control. */
  readonly controller: PlayerId;
  readonly zone: Zone;
  readonly timestamp: number;
  readonly tapped: boolean;
  readonly faceDown: boolean;
  readonly damage: number;
  readonly counters: Counters;
  readonly attachedTo: EntityId | null;
  /** Who has controlled it without a break, and since which timestamp (302.6). */
  readonly heldBy: PlayerId;
  readonly heldSince: number;
  readonly memory: Memory;
  /** Set while it is on the stack. */
  readonly spell: Spell | null;
}

/** What few objects need to remember. */
export interface Memory {
  /** The keywords of the alternative and additional costs that it was cast with, once for each payment. */
  readonly paid?: readonly string[];
  readonly x?: number;
  readonly castFrom?: Zone;
  /** The mana that paid for the spell that this permanent was. */
  readonly spent?: readonly Mana[];
  /** Designations, each with the number of the one turn in which it holds, or `null`. */
  readonly marks?: Readonly<Record<string, number | null>>;
  readonly faceDownBy?: FaceDownBy;
  readonly color?: Color;
  readonly name?: string;
  readonly player?: PlayerId;
  readonly number?: number;
  readonly linked?: readonly ObjectId[];
  /** Cards that return when this leaves the battlefield (610.3). */
  readonly holding?: readonly ObjectId[];
  /** What the costs of the spell that this permanent was have put under a name. */
  readonly bound?: Scope['bound'];
  /** Its abilities that trigger only once each turn and have, and the timestamp at which that turn began. */
  readonly triggered?: { readonly turn: number; readonly abilities: readonly number[] };
  /** When it last got a keyword counter of each name (613.7c). */
  readonly counterTimestamps?: Readonly<Record<string, number>>;
  /** A designation that goes to another player when its holder leaves the game (725.4). */
  readonly isHandedOn?: boolean;
  readonly summoned?: readonly ObjectId[];
  /** Of a dungeon: where the venture marker is (309.4), and where each room leads. */
  readonly room?: string;
  readonly passages?: Readonly<Record<string, readonly string[]>>;
  readonly deathtouched?: boolean;
  /** Whose source took it past lethal damage, zero toughness or zero loyalty, or removed its host (V3.1). */
  readonly blame?: PlayerId | null;
  readonly toughnessChanges?: readonly ToughnessChange[];
  /** A battle's (310.8). */
  readonly protector?: PlayerId;
  /** One of the five lands of E1 that has not left the battlefield. */
  readonly startingLand?: boolean;
  /** Only a commander has it (903.8). */
  readonly timesCast?: number;
  /** What the way in which the spell was cast does once it is a permanent. */
  readonly onEntering?: Effects;
  /** The copy of its prepare spell (722.3c). */
  readonly prepared?: ObjectId;
  /** The other cards that it consists of (730.2), and how often it has mutated. */
  readonly merged?: readonly ObjectId[];
  readonly mutations?: number;
}

export type Choices = Pick<Memory, 'color' | 'name' | 'player' | 'number'>;

/** What a spell or an ability on the stack will do. */
export interface Spell {
  /** Set for an ability. */
  readonly ability: ActivatedAbility | TriggeredAbility | null;
  /** `self` is the spell, or the ability's source. */
  readonly scope: Scope;
  /** From 0, in printed order. */
  readonly modes: readonly number[];
  readonly spliced: readonly ObjectId[];
  /** One for its text or for each chosen mode, then one for each spliced card. */
  readonly parts: readonly Part[];
  /** What was paid, in order. */
  readonly payments: readonly Payment[];
}

export interface Part {
  readonly script: Script;
  /** One list for each of the script's `targets`. */
  readonly targets: readonly (readonly EntityId[])[];
  /** In the order of the targets that share. */
  readonly shares: readonly number[];
}

/** What the words of an ability refer to. */
export interface Scope {
  readonly you: PlayerId;
  readonly self: ObjectId;
  /** The ability as an object on the stack, where `self` is its source. */
  readonly onStack?: ObjectId;
  readonly x: number;
  readonly targets: readonly (readonly EntityId[])[];
  /** What each target gets of a division (601.2d). */
  readonly shares: Readonly<Record<EntityId, number>>;
  readonly event: GameEvent | null;
  readonly bound: Readonly<Record<string, readonly EntityId[]>>;
  /** Numbers by name, as `bound` has objects. */
  readonly noted?: Readonly<Record<string, number>>;
  readonly chosen?: Choices;
  /** The zone changes that this ability can follow (400.7e, 400.7j), from old id to new. */
  readonly moved: Readonly<Record<ObjectId, ObjectId>>;
}

/** Made by a resolved spell or ability: a continuous effect, or a delayed trigger. */
export interface OngoingEffect {
  readonly effect: Continuous | TriggeredAbility;
  readonly scope: Scope;
  /** Unique, so it also names the effect. */
  readonly timestamp: number;
  /** `once` is a delayed trigger that ends by triggering. */
  readonly until: Duration | 'once';
}

export interface Trigger {
  readonly ability: TriggeredAbility;
  readonly scope: Scope;
  /** It has its place in the order in which the waiting triggers go on the stack (603.3b). */
  readonly ordered: boolean;
}

export interface Departed {
  readonly object: GameObject;
  readonly characteristics: Face;
  readonly copiable: Face;
  readonly controller: PlayerId;
  /** What was attached to it. */
  readonly attachments: readonly ObjectId[];
  /** The combat that was going on as it left. */
  readonly combat: Combat | null;
}

export type { Attacker, Block, Combat } from '../combat/state.ts';
