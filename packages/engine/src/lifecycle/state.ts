import type { ObjectId, PlayerId } from '../state/ids.ts';

/** What the game keeps about a player's coming and going. */
export interface Entrant {
  /** The serials of the lands that they start and re-enter with (E1, E6). */
  readonly startingLands: readonly number[];
  /** Set until they keep a hand (103.5). */
  readonly opening: Opening | null;
}

export interface Opening {
  readonly mulligans: number;
  readonly next: 'declare' | 'redraw' | 'bottom';
}

/** What one continuous effect does to a creature's toughness. */
export interface ToughnessChange {
  readonly source: ObjectId;
  readonly timestamp: number;
  readonly by: PlayerId;
  readonly amount: number;
}
