import type { Script } from './abilities.ts';
import type { Amount, Filter, Ref } from './selectors.ts';

/** The verbs that keyword abilities have brought into the game. */
export type KeywordEffect =
  /** Gives a designation, which `Filter.marked` finds. It is also a `keyword` event. */
  | { readonly kind: 'mark'; readonly what: Ref; readonly mark: string; readonly thisTurn?: true }
  | { readonly kind: 'unmark'; readonly what: Ref; readonly mark: string }
  /** A `keyword` event for each of `what`, which changes nothing, for abilities to trigger on. */
  | { readonly kind: 'signal'; readonly what: Ref; readonly keyword: string; readonly amount?: Amount }
  | { readonly kind: 'unattach' | 'turnFaceDown' | 'removeDamage' | 'prepare' | 'unprepare'; readonly what: Ref }
  | { readonly kind: 'phaseOut'; readonly what: Ref; readonly untilSourceLeaves?: true }
  /** A flip card turns to its other half (710). */
  | { readonly kind: 'flipOver'; readonly what: Ref }
  | { readonly kind: 'endTurn' }
  | { readonly kind: 'venture'; readonly player: Ref; readonly dungeons: readonly Dungeon[] }
  /** The Ring tempts you. */
  | { readonly kind: 'tempt' }
  /** Without a name, the player picks its kind. */
  | { readonly kind: 'removeOneCounter'; readonly from: Ref; readonly counter?: string }
  /** The source's other abilities find these under that name. */
  | { readonly kind: 'keep'; readonly what: Ref; readonly as: string }
  /** From now on `to` knows these as `linked`. */
  | { readonly kind: 'link'; readonly what: Ref; readonly to: Ref }
  /** Megamorph's counter is put on it as it turns (702.37b). */
  | { readonly kind: 'turnFaceUp'; readonly what: Ref; readonly withCounter?: true }
  /** Without `door`, the player chooses a locked one (709.5f). */
  | { readonly kind: 'unlock'; readonly what: Ref; readonly door?: number }
  /** What was just put onto the battlefield is attacking: one of `among`, or whatever its controller chooses (508.4). */
  | { readonly kind: 'joinAttack'; readonly what: Ref; readonly among?: Ref }
  /** Exiles or reveals cards from the top of the library until one fits. `as` names them all, and `found` the last if it fits. */
  | {
      readonly kind: 'exileUntil' | 'revealUntil';
      readonly player?: Ref;
      readonly filter: Filter;
      /** How many must fit, if not one. */
      readonly count?: Amount;
      readonly as: string;
      readonly found: string;
    };

/** One that a player may enter. Its rooms are from the topmost on (309.4). */
export interface Dungeon {
  readonly name: string;
  readonly rooms: readonly { readonly name: string; readonly leadsTo: readonly string[]; readonly body: Script }[];
}
