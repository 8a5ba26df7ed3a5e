import type { Cost, CostAction } from '../cards/costs.ts';
import type { Color, ManaSymbols } from '../cards/terms.ts';
import type { Component } from '../state/frames.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';
import type { Block } from '../state/state.ts';
import type { Direction } from '../table/state.ts';
import type { PriorityAction } from './inputs.ts';

interface Asks<Details, Value> {
  readonly details: Details;
  readonly answer: Value;
}

/** For each kind of question: what it tells the player, and what it takes for an answer. */
interface Kinds {
  /** Answered by a `PriorityAction` as the input, not by a value. Passing is always legal. */
  priority: Asks<{ readonly options: readonly PriorityOption[] }, never>;
  /** A turn played on paper ends with the input `pass`. */
  paperTurn: Asks<unknown, never>;

  /** Step 2. `null` is the mana cost. */
  alternative: Asks<{ readonly options: readonly (string | null)[] }, string | null>;
  modes: Asks<
    Bounds & { readonly count: number; readonly legal: readonly number[]; readonly repeat: boolean },
    readonly number[]
  >;
  with: Asks<{ readonly options: readonly AdditionalOption[] }, readonly string[]>;
  splice: Asks<{ readonly candidates: readonly ObjectId[] }, readonly ObjectId[]>;
  /** `affordable` is a hint, not a bound. */
  x: Asks<Bounds & { readonly affordable: number }, number>;
  /** A way is a colour, `life` or `2`. `null` leaves it to whichever is affordable. */
  symbols: Asks<{ readonly symbols: readonly SymbolOption[] }, readonly string[] | null>;
  /** Step 3: one list for each slot. */
  targets: Asks<{ readonly slots: readonly TargetSlot[] }, readonly (readonly EntityId[])[]>;
  /** Step 4. */
  divide: Asks<{ readonly total: number; readonly targets: readonly EntityId[] }, readonly number[]>;
  /** Step 7, again after each mana ability. `plan` is what `auto` would do, or `null` if there is no way. */
  mana: Asks<
    { readonly owed: ManaSymbols; readonly abilities: readonly AbilityOf[]; readonly plan: PaymentPlan | null },
    ManaAnswer
  >;
  /** Step 8, again after each component. */
  pay: Asks<{ readonly components: readonly PayOption[] }, PayAnswer>;

  /** `offered` are the cards that may be cast. */
  may: Asks<
    { readonly purpose: MayPurpose; readonly cost: readonly Cost[]; readonly offered?: readonly ObjectId[] },
    boolean
  >;
  /** With `ordered`, the first of the answer ends on top. */
  cards: Asks<
    Bounds & { readonly purpose: CardsPurpose; readonly candidates: readonly EntityId[]; readonly ordered: boolean },
    readonly EntityId[]
  >;
  /** Which mana an ability adds. */
  addMana: Asks<{ readonly options: readonly ManaSymbols[] }, ManaSymbols>;
  color: Asks<{ readonly options: readonly Color[] }, Color>;
  /** One of `options`, or without them any card's name. */
  name: Asks<{ readonly options?: readonly string[] }, string>;
  number: Asks<Bounds, number>;
  player: Asks<{ readonly options: readonly PlayerId[] }, PlayerId>;
  /** The indexes of all items: first to resolve, or first to apply, first. */
  order: Asks<
    { readonly purpose: 'triggers' | 'replacements'; readonly items: readonly OrderItem[] },
    readonly number[]
  >;

  attackers: Asks<{ readonly options: readonly AttackOption[] }, readonly Attack[]>;
  blockers: Asks<{ readonly options: readonly BlockOption[] }, readonly Block[]>;
  /** The combat damage of `source`, in the order of `recipients`. */
  assign: Asks<{ readonly total: number; readonly recipients: readonly Recipient[] }, readonly number[]>;

  mulligan: Asks<{ readonly taken: number }, boolean>;
  /** U3. */
  reverse: Asks<unknown, boolean>;
  roll: Asks<unknown, Direction>;
  dice: Asks<Bounds, number>;
  flip: Asks<unknown, boolean>;
}

export type QuestionKind = keyof Kinds;
export type Answer<Kind extends QuestionKind = QuestionKind> = Kinds[Kind]['answer'];

/**
 * Only a `choice` stops the game, unless `askAll` is set. The others take their suggested answer: it is the only legal
 * one (`forced`), the generator's (`chance`), or the one that nearly everybody wants (`routine`).
 */
export type Need = 'choice' | 'forced' | 'chance' | 'routine';

export type Question<Kind extends QuestionKind = QuestionKind> = {
  [K in Kind]: {
    readonly kind: K;
    readonly player: PlayerId;
    /** The object that it is about. */
    readonly source: ObjectId | null;
    readonly need: Need;
    /** Legal whenever any answer is. */
    readonly suggested: [Answer<K>] extends [never] ? null : Answer<K>;
  } & Kinds[K]['details'];
}[Kind];

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** Passes step 1, has its targets and looks affordable. Abilities that only tap for mana are not listed. */
export interface PriorityOption {
  readonly action: Exclude<PriorityAction, { type: 'pass' }>;
  /** How many different sets of targets it has, counting one target for each slot. */
  readonly aims: number;
  readonly manaAbility: boolean;
}

export interface AdditionalOption {
  readonly keyword: string;
  readonly cost: readonly Cost[];
  readonly repeatable: boolean;
  /** What is paid if this is not. */
  readonly otherwise?: readonly Cost[];
}

export interface SymbolOption {
  readonly symbol: string;
  readonly ways: readonly string[];
}

export interface TargetSlot extends Bounds {
  readonly candidates: readonly EntityId[];
  /** Earlier slots whose targets this one may not repeat. */
  readonly apartFrom: readonly number[];
}

export interface AbilityOf {
  readonly source: ObjectId;
  /** Among the source's activated abilities, from 0. */
  readonly ability: number;
}

/** One mana ability with all its choices made. */
export interface Activation extends AbilityOf {
  /** What it adds at each point where it has a choice, those of triggered mana abilities included. */
  readonly adds: readonly ManaSymbols[];
  /** The very mana that pays the mana in its own cost: `{U}` for {W/U}. */
  readonly spends: ManaSymbols;
  /** What is sacrificed or tapped for it, one list for each such cost in printed order. */
  readonly objects: readonly (readonly ObjectId[])[];
}

export interface PaymentPlan {
  readonly activations: readonly Activation[];
  /** What convoke and its kin are to pay with, by keyword. */
  readonly helpers: Readonly<Record<string, readonly ObjectId[]>>;
}

/** Which component of the question, from 0, is paid with which objects. */
export interface PayWithObjects {
  readonly component: number;
  readonly objects: readonly ObjectId[];
}

export type ManaAnswer =
  | ({ readonly do: 'activate' } & AbilityOf)
  /** `auto` finds the rest. `intended` is what step 8 will be paid with, by index in the ledger's components. */
  | { readonly do: 'auto' | 'done'; readonly intended?: readonly PayWithObjects[] };

export interface PayOption extends Bounds {
  readonly component: Component;
  /** Between `min` and `max` of these pay it. Empty for mana, life and {T}. */
  readonly candidates: readonly ObjectId[];
}

/**
 * One component, or `auto` for all that are left. With the mana component, `mana` may say which symbols are being
 * paid: anything less than all of them is refused.
 */
export type PayAnswer = 'auto' | (PayWithObjects & { readonly mana?: ManaSymbols });

export type MayPurpose =
  | 'do'
  | 'pay'
  | 'cast'
  | 'copy'
  | 'exert'
  | 'stayTapped'
  | 'assignUnblocked'
  | 'mutateOnTop'
  | 'commandZone'
  | 'searchLibrary';

export type CardsPurpose =
  | CostAction
  | 'choose'
  | 'search'
  | 'cast'
  | 'copy'
  | 'enchant'
  | 'keepLegend'
  | 'handSize'
  | 'mulligan'
  | 'scry'
  | 'surveil'
  | 'band'
  | 'libraryOrder';

export interface OrderItem {
  readonly source: ObjectId;
  /** For a trigger: its place among the source's triggered abilities, from 0, or -1 if it is none of them. */
  readonly ability: number;
}

export interface Attack {
  readonly attacker: ObjectId;
  readonly target: EntityId;
}

export interface AttackOption {
  readonly attacker: ObjectId;
  readonly targets: readonly EntityId[];
}

export interface BlockOption {
  readonly blocker: ObjectId;
  readonly attackers: readonly ObjectId[];
}

export interface Recipient {
  readonly id: EntityId;
  /** The damage that is lethal to a blocker. `null` for what a trampler is attacking. */
  readonly lethal: number | null;
}
