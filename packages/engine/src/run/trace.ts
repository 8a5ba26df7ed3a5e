import type { GameEvent } from '../state/events.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Trigger } from '../state/state.ts';
import type { TableNote, TableState } from '../table/state.ts';
import type { Input } from './inputs.ts';
import type { Answer, Question } from './questions.ts';
import type { Refusal } from './refusals.ts';

/** One microstep of the machine. */
export interface TraceEntry<State extends TableState = TableState> {
  /** The chart state before and after, such as `casting.targets`. They are the same if an input was taken in place. */
  readonly from: string;
  readonly position: string;
  /** Set on the first microstep after an input. */
  readonly input: Input | null;
  /** In the order tried. The last one, if it passed, is the edge that was taken. */
  readonly guards: readonly { readonly name: string; readonly passed: boolean }[];
  /** The name of the action that ran. */
  readonly task: string;
  readonly notes: readonly Note[];
  /** The game afterwards, and what it then asks or has just refused. */
  readonly state: State;
  readonly question: Question | null;
  readonly refusal: Refusal | null;
}

/** What happened within a microstep. */
export type Note =
  | { readonly kind: 'event'; readonly event: GameEvent }
  | { readonly kind: 'replaced'; readonly event: GameEvent; readonly source: ObjectId }
  | { readonly kind: 'triggered'; readonly trigger: Trigger }
  /** A trigger has left the stack, or never reached it, for want of a target (603.3d) or of its "if" (603.4). */
  | { readonly kind: 'dropped'; readonly source: ObjectId; readonly rule: string }
  | { readonly kind: 'stateBased'; readonly subject: number; readonly rule: string }
  /** `automatic` answers were not asked of anybody. */
  | { readonly kind: 'answer'; readonly question: Question; readonly answer: Answer; readonly automatic: boolean }
  | TableNote;
