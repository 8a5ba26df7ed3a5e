import type { Face } from '../cards/card.ts';
import type { Counters, Zone } from '../cards/terms.ts';
import type { EntityId, ObjectId, PlayerId } from './ids.ts';

/**
 * | type | subject | player | source | amount | detail |
 * |---|---|---|---|---|---|
 * | `move` | the object as it was | its controller; on entering, the new one | cause | | `draw`, `mill`, `discard`, `sacrifice`, `destroy`, `counter`, `play`, `resolve`, `create`, `stateBased` |
 * | `create` | the player | the player | cause | tokens | |
 * | `draw`, `shuffle`, `lose` | the player | the player | cause | | |
 * | `gainLife`, `loseLife`, `scry`, `surveil` | the player | the player | cause | life, cards | `paid` |
 * | `damage` | the recipient | it, or its controller | what deals it | damage | `combat` |
 * | `addCounters`, `removeCounters` | object or player | it, or its controller | cause | counters | their name |
 * | `tap`, `untap`, `destroy`, `reveal`, `transform` | the object | its controller | cause | | |
 * | `look` | the card | who looks | cause | | |
 * | `flip`, `roll` | the player | the player | cause | a die's result | `won` or `lost`; the die's sides |
 * | `attach` | the Aura or Equipment | its controller | the new host | | |
 * | `mana` | what made it | who gets it | | mana | its symbols |
 * | `tappedForMana` | the permanent | its controller | | | |
 * | `cast`, `activate`, `copy` | the spell or ability | its controller | an ability's source | | `mana`, `loyalty`, or the ability's keyword |
 * | `counter` | the spell or ability | its controller | cause | | |
 * | `target` | the target | it, or its controller | the spell or ability | | |
 * | `attack` | the attacker | the defending player | what it attacks | | |
 * | `block` | the blocker | its controller | the attacker | | |
 * | `blocked`, `unblocked` | the attacker | the defending player | | | |
 * | `keyword` | the object | its controller | cause | X, or as the keyword says | what it did or became: `exploit`, `renowned`, `turnFaceUp` |
 * | `step` | the active player | the active player | | | the step |
 */
export type EventType =
  | 'move'
  | 'create'
  | 'draw'
  | 'shuffle'
  | 'lose'
  | 'gainLife'
  | 'loseLife'
  | 'scry'
  | 'surveil'
  | 'damage'
  | 'addCounters'
  | 'removeCounters'
  | 'tap'
  | 'untap'
  | 'destroy'
  | 'reveal'
  | 'look'
  | 'flip'
  | 'roll'
  | 'transform'
  | 'attach'
  | 'mana'
  | 'tappedForMana'
  | 'cast'
  | 'activate'
  | 'copy'
  | 'counter'
  | 'target'
  | 'attack'
  | 'block'
  | 'blocked'
  | 'unblocked'
  | 'keyword'
  | 'step';

/** Why something happens. Clockwise scores by it. */
export interface Cause {
  readonly source: ObjectId | null;
  /** The responsible player. */
  readonly by: PlayerId | null;
  /** The default is `effect`, and without a source `rules`. */
  readonly through?: Through;
}

/** `damage` and `combat` are for the results of noncombat and of combat damage (120.3). */
export type Through = 'effect' | 'cost' | 'damage' | 'combat' | 'rules';

/** Something that happens. All have one shape, so that one kind of pattern serves triggers and replacements. */
export interface GameEvent extends Cause {
  readonly type: EventType;
  readonly through: Through;
  readonly subject: EntityId;
  readonly player: PlayerId;
  readonly amount: number;
  readonly detail: string | null;
  readonly from: Zone | null;
  readonly to: Zone | null;
  readonly arrival: Arrival | null;
  /** For a move that has happened: the new object. */
  readonly result: ObjectId | null;
}

/** How an object arrives in its new zone. */
export interface Arrival {
  readonly tapped?: boolean;
  readonly counters?: Counters;
  readonly attachedTo?: EntityId;
  readonly face?: number;
  readonly faceDown?: FaceDownBy;
  /** The copiable values of a token, or of what enters as a copy. */
  readonly copied?: Face;
  readonly bottom?: boolean;
}

/** What has turned an object face down decides what it is, and how it can be turned up (708.2, 708.7). */
export type FaceDownBy = 'morph' | 'disguise' | 'manifest' | 'cloak' | 'effect';
