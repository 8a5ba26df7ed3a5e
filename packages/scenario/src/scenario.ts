import type { Card, Color, Counters, Direction, Format, ManaSymbols, QuestionKind, Step } from '@uhrwerk/engine';
import type { Action, Entry } from './script.ts';

export const FORMAT_VERSION = 1;

/** A scenario file as JSON. docs/scenarios.md explains every key. */
export interface Scenario {
  readonly version?: typeof FORMAT_VERSION;
  readonly title?: string;
  readonly note?: string;
  readonly predict?: Prediction;
  readonly de?: Pick<Scenario, 'title' | 'note' | 'predict'>;
  /** The gallery's heading for it. */
  readonly topic?: string;
  readonly rules?: readonly string[];
  readonly source?: string;
  readonly seed?: number;
  readonly format?: Partial<Format> & { readonly direction?: Direction };
  readonly cards?: readonly (Card | PrintedCard)[];
  readonly turn?: { readonly player?: Name; readonly step?: Step };
  readonly players: readonly ScenarioPlayer[];
  readonly script?: readonly Entry[];
  readonly timeline?: Timeline;
}

export interface PrintedFace {
  readonly name: string;
  readonly mana_cost?: string;
  readonly type_line?: string;
  readonly oracle_text?: string;
  readonly colors?: readonly Color[];
  readonly power?: string | number;
  readonly toughness?: string | number;
}

/** A card as Scryfall describes it. `recordCards` of `@uhrwerk/oracle` compiles these. */
export interface PrintedCard extends PrintedFace {
  readonly layout?: string;
  readonly card_faces?: readonly PrintedFace[];
}

/** A player, an `id`, or a card's or token's name. */
export type Name = string;

/** Tables count from 1 in a file, and from 0 in the engine. */
export type TableNumber = 1 | 2;

export const SETUP_ZONES = [
  'hand',
  'battlefield',
  'graveyard',
  'exile',
  'command',
  'library',
  'deck',
  'startingLands',
] as const;
export type SetupZone = (typeof SETUP_ZONES)[number];

/** The order of the keys matters: it is the order of listing. */
export interface ScenarioPlayer extends Readonly<Partial<Record<SetupZone, readonly ZoneEntry[]>>> {
  readonly name: string;
  readonly life?: number;
  readonly poison?: number;
  readonly points?: number;
  readonly counters?: Counters;
  readonly pool?: ManaSymbols;
  readonly table?: TableNumber;
}

/** `Mountain`, `3 Mountain`, or a card with its status. */
export type ZoneEntry = string | Placement;

export interface Placement {
  readonly card: string;
  readonly id?: string;
  readonly tapped?: boolean;
  readonly summoningSick?: boolean;
  readonly damage?: number;
  readonly counters?: Counters;
  readonly attachedTo?: Name;
  readonly owner?: Name;
  /** A face's name, or its number from 1. */
  readonly face?: string | number;
  readonly faceDown?: boolean;
  readonly token?: boolean;
  readonly chosen?: string;
  readonly timesCast?: number;
}

/** What a learner is asked before the script plays. */
export interface Prediction {
  readonly question: string;
  readonly right: string;
  readonly wrong: readonly string[];
}

/** One way through a game. */
export interface Line {
  readonly script?: readonly Entry[];
  /** What is under way after the script: at most one action for each table. */
  readonly unfinished?: readonly Unfinished[];
}

/** An action with the choices made so far. It stops where its `nth` question of the kind `open` is asked. */
export type Unfinished = Action & { readonly open: QuestionKind; readonly nth?: number };

/** It shares its first `after` entries with the branch before it, or the first branch with the script. */
export interface Branch extends Line {
  readonly after: number;
}

export const BOTS = ['greedy', 'random'] as const;

/** What the debugger adds. `uhrwerk run` ignores it. */
export interface Timeline extends Pick<Line, 'unfinished'> {
  readonly branches?: readonly Branch[];
  readonly at?: Position;
  /** The seats that no person plays. */
  readonly bots?: Readonly<Record<Name, (typeof BOTS)[number]>>;
}

/** The end of an entry, or its `nth` microstep in a chart state. Entries count from 1, on into `unfinished`. */
export interface Position {
  readonly entry: number;
  readonly state?: string;
  readonly nth?: number;
}

/** Keys and indexes from the top of a scenario down to one of its values. */
export type Path = readonly (string | number)[];
