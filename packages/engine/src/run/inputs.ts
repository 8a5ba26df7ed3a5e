import type { CardIntervention } from '../judge/edits.ts';
import type { ObjectId } from '../state/ids.ts';
import type { PlayerSetup } from '../state/setup.ts';
import type { TableIntervention } from '../table/state.ts';
import type { Answer } from './questions.ts';

/** What the player with priority can do (117.1). With `manual` they make steps 7 and 8 by hand. */
export type PriorityAction =
  | { readonly type: 'pass' }
  | { readonly type: 'play'; readonly card: ObjectId; readonly face?: number }
  | { readonly type: 'cast'; readonly card: ObjectId; readonly face?: number; readonly manual?: boolean }
  /** `ability` counts the source's activated abilities and special actions, from 0. */
  | { readonly type: 'activate'; readonly card: ObjectId; readonly ability?: number; readonly manual?: boolean };

/** May come at any question. */
export type Intervention = TableIntervention<PlayerSetup> | CardIntervention;

/** Everything that moves a game on. An answer is from whoever was asked. */
export type Input =
  | PriorityAction
  | { readonly type: 'answer'; readonly value: Answer }
  /** Abandons the innermost cast or activation (733). */
  | { readonly type: 'cancel' }
  | Intervention;
