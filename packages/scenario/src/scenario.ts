import type { Card, Color, Counters, Direction, Format, ManaSymbols, Step } from '@uhrwerk/engine';
import type { Action, Entry } from './script.ts';

export const FORMAT_VERSION = 1;

/** A scenario file as JSON. docs/scenarios.md explains every key. */
export interface Scenario {
  readonly version?: typeof FORMAT_VERSION;
  readonly title?: string;
  readonly note?: string;
  readonly de?: { readonly title?: string; readonly note?: string };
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

/** What the debugger adds. The runner ignores it. */
export interface Timeline {
  /** The action that was under way, with the choices made so far. */
  readonly unfinished?: Action;
  readonly [key: string]: unknown;
}

/** Keys and indexes from the top of a scenario down to one of its values. */
export type Path = readonly (string | number)[];
