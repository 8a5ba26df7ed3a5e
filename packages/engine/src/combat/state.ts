import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';

export interface Combat {
  readonly attackers: readonly Attacker[];
  /** A blocker stays here when its attacker is removed from combat (509.1g). */
  readonly blocks: readonly Blocker[];
  /** Who had first strike or double strike as the first damage step began (510.4). */
  readonly struckFirst: readonly ObjectId[];
}

export interface Attacker {
  readonly id: ObjectId;
  /** A player, a planeswalker or a battle. `null` once that has been removed from combat (506.4c). */
  readonly target: EntityId | null;
  readonly defendingPlayer: PlayerId;
  /** It stays blocked without its blockers (509.1h). */
  readonly blocked: boolean;
  /** Names its band, if it is in one (702.22c). */
  readonly band?: ObjectId;
}

export interface Block {
  readonly blocker: ObjectId;
  readonly attacker: ObjectId;
}

export interface Blocker extends Block {
  /** Who declared it. */
  readonly controller: PlayerId;
}
