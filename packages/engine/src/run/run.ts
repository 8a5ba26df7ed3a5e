import type { TableState } from '../table/state.ts';
import { answerRefusal, hasShape } from './answers.ts';
import type { Input, Intervention } from './inputs.ts';
import type { GameLimit } from './limits.ts';
import type { Answer, Question, QuestionKind } from './questions.ts';
import { type Refusal, refusal } from './refusals.ts';
import type { Note, TraceEntry } from './trace.ts';

export interface Settings {
  /** Record every microstep. */
  readonly trace: boolean;
  /** Pass for players who can do nothing, and skip steps in which nothing can happen (732). */
  readonly shortcuts: boolean;
  /** Stop at every question, whatever its `need`. */
  readonly askAll: boolean;
}

/** A task may assign to the state's own keys. Whatever lies below them it replaces, and never changes. */
export type Draft<State> = { -readonly [Key in keyof State]: State[Key] };

/** The machine's context. Each task works on a copy of it, which never changes once the task has ended. */
export interface Run<State extends TableState = TableState> {
  state: Draft<State>;
  readonly settings: Settings;
  /** The chart state, such as `casting.targets`. */
  position: string;
  /** What the game is waiting for. */
  question: Question | null;
  /** Why the latest input, or the cast that it belonged to, was refused. */
  refusal: Refusal | null;
  /** The running task, or the one that waits for `question`. */
  task: TaskRecord<State>;
  /** The microsteps since the latest input. `null` when nobody listens. */
  trace: Trace<State> | null;
}

interface Trace<State extends TableState> {
  readonly entries: TraceEntry<State>[];
  guards: TraceEntry['guards'][number][];
  notes: Note[];
}

/** All it takes to run a task again from its start. */
export interface TaskRecord<State extends TableState> {
  /** `null` for interventions that interrupted no task. */
  readonly name: string | null;
  readonly start: State;
  readonly input: Input | null;
  readonly interventions: readonly Intervention[];
  readonly answers: readonly RecordedAnswer[];
  /** How many of the answers this run has used, and how many notes earlier runs have put in the trace. */
  used: number;
  readonly noted: number;
}

export interface RecordedAnswer {
  readonly question: Pick<Question, 'kind' | 'player' | 'source' | 'need'>;
  readonly value: unknown;
}

/** Thrown to leave a task early. Only the runner catches it, and it is no `Error` because those cost a stack trace. */
export type Interruption =
  { readonly asks: Question } | { readonly refuses: Refusal } | { readonly exceeds: GameLimit };

/** A run before its first task. */
export function startRun<State extends TableState>(state: State, settings: Settings): Run<State> {
  const task = { name: null, start: state, input: null, interventions: [], answers: [], used: 0, noted: 0 };
  return { state, settings, position: 'idle', question: null, refusal: null, task, trace: null };
}

/** No edge is taken while a question is pending, or once the game is over. */
export const canMoveOn = (run: Run): boolean => run.question === null && run.state.result === null;

export function refuse(reason: Refusal): never {
  throw { refuses: reason } satisfies Interruption;
}

/** Refuses if a legality check has found something. */
export function insist(reason: Refusal | null): void {
  if (reason) refuse(reason);
}

/**
 * Returns the player's answer. If there is none yet the task stops here, and runs again from its start once there is.
 * `check` knows better reasons than the question's bounds do, so it comes first.
 */
export function ask<Kind extends QuestionKind>(
  run: Run,
  question: Question<Kind> & { readonly kind: Kind },
  check?: (answer: Answer<Kind>) => Refusal | null,
): Answer<Kind> {
  const asked = question as Question;
  const automatic = !stopsFor(run, asked);
  const answer = (automatic ? asked.suggested : recordedAnswer(run, asked)) as Answer<Kind>;
  if (!automatic && !hasShape(asked, answer)) refuse(refusal('malformed', ''));
  insist(check?.(answer) ?? (automatic ? null : answerRefusal(asked, answer)));
  if (run.trace) note(run, { kind: 'answer', question: asked, answer, automatic });
  return answer;
}

const stopsFor = (run: Run, question: Question): boolean => question.need === 'choice' || run.settings.askAll;

function recordedAnswer({ task }: Run, question: Question): unknown {
  const recorded = task.answers[task.used];
  // An intervention can change what a task asks. The answers from there on are then void.
  if (!recorded || !isSameQuestion(recorded.question, question)) throw { asks: question } satisfies Interruption;
  task.used++;
  return recorded.value;
}

const isSameQuestion = (a: RecordedAnswer['question'], b: Question): boolean =>
  a.kind === b.kind && a.player === b.player && a.source === b.source;

/** Ends a task with a question that the chart itself takes inputs for. */
export function offer(run: Run, question: Question<'priority' | 'paperTurn'>): void {
  run.question = question;
}

export function note(run: Run, entry: Note): void {
  run.trace?.notes.push(entry);
}
