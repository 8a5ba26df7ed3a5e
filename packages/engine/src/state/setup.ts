import type { Ability } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { Color, Counters, ManaSymbols, PlayerZone, Step } from '../cards/terms.ts';
import type { SeatSetup, TableSetup } from '../table/state.ts';
import type { PlayerId } from './ids.ts';

export interface GameSetup extends TableSetup<PlayerSetup> {
  /** Where table 1 starts, with that player holding priority. The default is the first player's first main phase. */
  readonly turn?: { readonly player?: PlayerId; readonly step?: Step };
  readonly houseRules?: readonly HouseRule[];
}

/** Abilities that every player has, on an emblem of this name (114). So "you" is each of them. */
export interface HouseRule {
  readonly name: string;
  readonly abilities: readonly Ability[];
}

/** Serials and timestamps follow the order of players, then of a player's keys, then of the entries. */
export interface PlayerSetup extends SeatSetup, Readonly<Partial<Record<PlayerZone, readonly CardSetup[]>>> {
  /** Top first. */
  readonly library?: readonly CardSetup[];
  readonly battlefield?: readonly CardSetup[];
  /** If any player has one, the game starts from the shuffle and the opening hands. */
  readonly deck?: readonly CardSetup[];
  /** Those of E1, in an endless game. The default is one of each type. */
  readonly startingLands?: readonly CardSetup[];
  readonly pool?: ManaSymbols;
  readonly counters?: Counters;
}

/** A card's name, or a card with its status. */
export type CardSetup = string | CardPlacement;

export interface CardPlacement {
  /** A card's name, or the characteristics of a token. */
  readonly card: string | Face;
  readonly label?: string;
  readonly token?: boolean;
  readonly tapped?: boolean;
  readonly summoningSick?: boolean;
  readonly damage?: number;
  readonly counters?: Counters;
  /** A player, or the label of an object. */
  readonly attachedTo?: PlayerId | string;
  readonly owner?: PlayerId;
  readonly face?: number;
  readonly faceDown?: boolean;
  readonly chosen?: { readonly color?: Color; readonly name?: string };
  readonly timesCast?: number;
}
