import type {
  CastingStep,
  Color,
  Counters,
  CreatureToken,
  Direction,
  EditOf,
  EliminationReason,
  JudgeAction,
  JudgeDuration,
  ManaSymbols,
  ManaType,
  QuestionKind,
  Step,
  Traits,
  Zone,
} from '@uhrwerk/engine';
import type { Name, ScenarioPlayer, TableNumber } from './scenario.ts';

export type Entry = Action | { readonly expect: Expectation };

export type Action = (CardAction | Passing | Declaration | Interjection | { readonly settle: true }) & ActionKeys;

export interface ActionKeys {
  readonly by?: Name;
  readonly table?: TableNumber;
  readonly rejected?: boolean | CastingStep;
  readonly answers?: readonly WrittenAnswer[];
  readonly unasked?: readonly AnswerKind[];
  readonly meanwhile?: readonly Meanwhile[];
}

export type CardAction =
  | { readonly play: Name }
  | (({ readonly cast: Name } | { readonly activate: Name } | { readonly special: Name }) & CastingKeys);

export type Passing = { readonly pass: Name } | { readonly resolve: 'top' | 'all' } | { readonly advance: Destination };

export interface Destination {
  readonly player?: Name;
  readonly step: Step;
  readonly buildUp?: 1 | 2 | 3;
  readonly table?: TableNumber;
}

export type Pairs = Readonly<Record<Name, Name | readonly Name[]>>;
export type Declaration = { readonly attack: Pairs } | { readonly block: Pairs };

/** What needs no priority. */
export type Interjection =
  | { readonly concede: Name }
  | { readonly leave: Name }
  | { readonly join: ScenarioPlayer & { readonly after: Name } }
  | { readonly clock: string }
  | { readonly agree: 'end' }
  | { readonly judge: Ruling };

/** Happens while the action's `nth` question of the kind `at` is open. */
export type Meanwhile = Interjection & { readonly at: QuestionKind; readonly nth?: number };

/** A creature, a predefined token by its name, or a copy. */
export type RuledToken = Name | CreatureToken | { readonly copyOf: Name };

/** Changes to cards, mana and what is allowed. `until` is the duration of those that last. */
export interface Edits {
  readonly tap?: Name | readonly Name[];
  readonly untap?: Name | readonly Name[];
  readonly counters?: Readonly<Record<Name, Readonly<Record<string, number>>>>;
  readonly draw?: ByPlayer<number>;
  readonly mana?: ByPlayer<ManaSymbols>;
  readonly create?: { readonly player: Name; readonly token: RuledToken; readonly count?: number };
  readonly cost?: { readonly card: Name } & Partial<Record<EditOf<'changeCost'>['action'], ManaSymbols>>;
  readonly change?: Traits & { readonly card: Name; readonly controller?: Name };
  readonly trigger?: Name | { readonly card: Name; readonly ability: number };
  readonly allow?: Readonly<Record<Name, JudgeAction<'allow'>>>;
  readonly forbid?: Readonly<Record<Name, JudgeAction<'forbid'>>>;
  readonly until?: JudgeDuration;
  readonly ruled?: true;
}

export interface Ruling extends Edits {
  readonly life?: ByPlayer<number>;
  readonly poison?: ByPlayer<number>;
  readonly move?: Name;
  readonly to?: Zone;
  readonly eliminate?: Name | readonly Name[];
  /** The number of an earlier elimination at the table, from 1. */
  readonly overrule?: number;
  readonly credit?: Name;
  readonly direction?: Direction;
  readonly endsAt?: string | null;
  readonly seat?: { readonly player: Name; readonly after: Name };
  readonly losses?: readonly { readonly player: Name; readonly reason: EliminationReason; readonly credit?: Name }[];
  readonly removal?: { readonly by: Name; readonly controller?: Name };
  readonly extraTurn?: Name;
  readonly reverse?: true;
}

/** One flat list, or one list for each time that the text says "target". */
export type Targets = readonly Name[] | readonly (readonly Name[])[];

export interface CastingKeys {
  readonly ability?: number;
  readonly modes?: readonly number[];
  readonly alt?: string;
  readonly with?: readonly string[];
  readonly splice?: readonly Name[];
  readonly x?: number;
  readonly symbols?: readonly string[];
  readonly targets?: Targets;
  readonly divide?: readonly number[];
  readonly cost?: ManaSymbols;
  readonly mana?: readonly ManaItem[];
  readonly pay?: readonly PayItem[];
  readonly color?: ManaType | readonly ManaType[];
}

/** `auto` has the rest found, with these payments in mind. */
export type ManaItem = Name | ({ readonly activate: Name } & CastingKeys) | { readonly auto: readonly PayItem[] };

export const PAY_WORDS = ['mana', 'life', 'tap', 'untap', 'loyalty', 'mill', 'removeCounters', 'auto'] as const;
export type PayWord = (typeof PAY_WORDS)[number];

/** A word, `{mana: symbols}`, or what is done with a list of cards. */
export type PayItem = PayWord | Readonly<Record<string, ManaSymbols | readonly Name[]>>;

export interface AnswerValues {
  readonly may: boolean;
  readonly targets: Targets;
  readonly modes: readonly number[];
  readonly divide: readonly number[];
  readonly x: number;
  readonly with: readonly string[];
  /** All the keys of a spell that is cast during a resolution. */
  readonly casting: CastingKeys;
  readonly cards: readonly Name[];
  readonly color: Color | ManaType;
  readonly name: string;
  readonly number: number;
  readonly player: Name;
  /** A number is a place in the default order, from 1. */
  readonly order: readonly (Name | number)[];
  readonly assign: Readonly<Record<Name, number>>;
  readonly reverse: boolean;
  readonly roll: Direction;
  readonly dice: number | readonly number[];
  readonly flip: boolean;
  readonly mulligan: boolean;
}

export type AnswerKind = keyof AnswerValues;
export type WrittenAnswer = Partial<AnswerValues> & { readonly by?: Name };

type ByPlayer<Value> = Readonly<Record<Name, Value>>;

export const COUNTED_ZONES = ['hand', 'battlefield', 'graveyard', 'exile', 'command', 'library'] as const;
export type CountedZone = (typeof COUNTED_ZONES)[number];

export const STATUSES = ['playing', 'out', 'waiting', 'building'] as const;

export interface Expectation {
  readonly life?: ByPlayer<number>;
  readonly poison?: ByPlayer<number>;
  readonly points?: ByPlayer<number>;
  readonly counters?: ByPlayer<Counters>;
  readonly pool?: ByPlayer<ManaSymbols>;
  readonly table?: ByPlayer<TableNumber>;
  readonly hand?: ByPlayer<readonly Name[]>;
  readonly battlefield?: ByPlayer<readonly Name[]>;
  readonly graveyard?: ByPlayer<readonly Name[]>;
  readonly exile?: ByPlayer<readonly Name[]>;
  readonly command?: ByPlayer<readonly Name[]>;
  readonly count?: ByPlayer<Readonly<Partial<Record<CountedZone, number>>>>;
  readonly card?: Readonly<Record<Name, CardExpectation>>;
  readonly stack?: readonly Name[];
  readonly turn?: { readonly player?: Name; readonly step?: Step };
  readonly priority?: Name;
  readonly turns?: readonly string[];
  readonly direction?: Direction;
  readonly attacks?: ByPlayer<Name>;
  readonly status?: ByPlayer<(typeof STATUSES)[number]>;
  readonly result?: 'none' | 'draw' | readonly Name[];
}

export interface CardExpectation {
  readonly zone?: Zone;
  readonly controller?: Name;
  readonly tapped?: boolean;
  readonly pt?: string;
  readonly damage?: number;
  readonly counters?: Counters;
  readonly attachedTo?: Name | null;
  readonly targets?: readonly Name[];
  readonly is?: readonly string[];
  readonly isNot?: readonly string[];
}

/** Where the format takes one value or a list of them. */
export const listOf = <Item>(value: Item | readonly Item[] | undefined): readonly Item[] =>
  value === undefined ? [] : Array.isArray(value) ? value : [value as Item];
