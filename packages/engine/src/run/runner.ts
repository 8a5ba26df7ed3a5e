import type { TableState } from '../table/state.ts';
import type { Chart, NamedTask, Rules } from './chart.ts';
import type { Input, Intervention } from './inputs.ts';
import type { GameLimit } from './limits.ts';
import type { Question } from './questions.ts';
import { type Refusal, refusal } from './refusals.ts';
import { type Interruption, note, type RecordedAnswer, type Run, type TaskRecord } from './run.ts';

const NONE: readonly never[] = [];

/** An offered question is answered by an input that the chart takes. All others wait inside a task. */
export const isOffer = (question: Question | null): boolean =>
  question !== null && (question.kind === 'priority' || question.kind === 'paperTurn');

const waitsInTask = (run: Run): boolean => run.question !== null && !isOffer(run.question);

/** Runs tasks over drafts. Each method takes the context before a microstep and returns the one after it. */
export class Runner<R extends Run> {
  readonly #rules: Rules<R>;
  readonly #tasks = new Map<string, NamedTask<R>>();

  constructor(rules: Rules<R>) {
    this.#rules = rules;
    for (const chart of rules.charts)
      for (const [name, perform] of Object.entries(chart.tasks)) this.#tasks.set(name, { name, perform });
  }

  taskNamed(name: string): NamedTask<R> {
    const task = this.#tasks.get(name);
    if (!task) throw new Error(`No chart has a task named ${name}`);
    return task;
  }

  /** Starts a task. Edges are taken only while nothing is asked, so a pending question means that `event` led here. */
  begin(before: R, position: string, { name, perform }: NamedTask<R>, event: Input | null): R {
    const input = before.question ? event : null;
    const task = { name, start: before.state, input, interventions: NONE, answers: NONE, used: 0, noted: 0 };
    return this.#run(before, position, task, input, perform);
  }

  answer(before: R, input: Input & { type: 'answer' }): R {
    if (!before.question || !waitsInTask(before)) return this.reject(before, input);
    const { kind, player, source, need } = before.question;
    const answers = [...before.task.answers, { question: { kind, player, source, need }, value: input.value }];
    return this.#run(before, before.position, withAnswers(before.task, answers), input);
  }

  /** An intervention comes just before the task that it interrupts, so that the task sees one consistent game. */
  intervene(before: R, input: Intervention): R {
    const task: TaskRecord<R['state']> = waitsInTask(before)
      ? { ...before.task, interventions: [...before.task.interventions, input], used: 0 }
      : { name: null, start: before.state, input, interventions: [input], answers: NONE, used: 0, noted: 0 };
    return this.#run(before, before.position, task, input);
  }

  cancel(before: R, input: Input): R {
    const { onRefusal } = this.#chartAt(before.position) ?? {};
    if (!onRefusal || !waitsInTask(before)) return this.reject(before, input);
    const run = this.#open(before, before.state, input);
    onRefusal(run, refusal('cancelled', '733.1'));
    return close(before, run, input, 'cancel', 0);
  }

  /** Refuses an input, and leaves the game as it is. */
  reject(before: R, input: Input, reason = refusal(before.state.result ? 'gameOver' : 'notAsked', '')): R {
    const run = this.#open(before, before.state, input);
    run.question = before.question;
    run.refusal = reason;
    return close(before, run, input, 'reject', 0);
  }

  #run(
    before: R,
    position: string,
    task: TaskRecord<R['state']>,
    input: Input | null,
    perform = task.name === null ? null : this.taskNamed(task.name).perform,
  ): R {
    const run = this.#open(before, task.start, input);
    run.position = position;
    run.task = task;
    let intervened = false;
    try {
      for (const intervention of task.interventions) this.#rules.intervene(run, intervention);
      intervened = true;
      const endedByIntervention = task.interventions.length > 0 && run.state.result !== null;
      if (!endedByIntervention) perform?.(run);
      if (input && holdsDecision(task)) this.#rules.onDecision?.(run);
    } catch (thrown) {
      if (thrown instanceof Error) throw thrown;
      const interruption = thrown as Interruption;
      if ('asks' in interruption) suspend(run, interruption.asks);
      else if ('exceeds' in interruption) {
        if (input && !intervened) return this.reject(before, input, refusal('pastLimit', ''));
        return this.#stop(before, position, task, input, interruption.exceeds);
      } else if (!intervened || !this.#handle(run, interruption.refuses)) {
        if (!input) throw new Error(`${task.name} refused by itself: ${interruption.refuses.code}`);
        return this.reject(before, input, interruption.refuses);
      }
    }
    return close(before, run, input, task.name ?? 'intervene', task.noted);
  }

  #stop(before: R, position: string, task: TaskRecord<R['state']>, input: Input | null, limit: GameLimit): R {
    const run = this.#open(before, task.start, input);
    const result = { winners: [], rule: '', limit };
    run.position = position;
    run.state.result = result;
    note(run, { kind: 'result', result });
    return close(before, run, input, task.name ?? 'intervene', 0);
  }

  #handle(run: R, reason: Refusal): boolean {
    const { onRefusal } = this.#chartAt(run.position) ?? {};
    if (!onRefusal || reason.code === 'malformed') return false;
    onRefusal(run, reason);
    return true;
  }

  #open(before: R, state: R['state'], input: Input | null): R {
    const run = this.#rules.fork(before, state);
    run.question = null;
    if (input) run.refusal = null;
    if (run.settings.trace) {
      const earlier = input ? null : before.trace;
      run.trace = { entries: earlier?.entries ?? [], guards: [], notes: [] };
    } else run.trace = null;
    return run;
  }

  #chartAt(position: string): Chart<R> | undefined {
    return this.#rules.charts.find((chart) => position.startsWith(`${chart.id}.`));
  }
}

function withAnswers<State extends TableState>(
  task: TaskRecord<State>,
  answers: readonly RecordedAnswer[],
  noted = task.noted,
): TaskRecord<State> {
  const { name, start, input, interventions } = task;
  return { name, start, input, interventions, answers, used: 0, noted };
}

/** Passing is none (732.5), and neither is the order of triggers that will all resolve. */
const holdsDecision = ({ input, interventions, answers }: TaskRecord<TableState>): boolean =>
  (input !== null && input.type !== 'pass') ||
  interventions.length > 0 ||
  answers.some(({ question }) => question.need === 'choice' && question.kind !== 'order');

function suspend(run: Run, question: Question): void {
  const { task } = run;
  run.question = question;
  run.task = withAnswers(task, task.answers.slice(0, task.used), run.trace?.notes.length ?? 0);
}

/** Records the microstep, leaving out the notes that earlier runs of its task have given. */
function close<R extends Run>(before: R, run: R, input: Input | null, task: string, noted: number): R {
  run.trace?.entries.push({
    from: before.position,
    position: run.position,
    input,
    guards: input ? NONE : (before.trace?.guards ?? NONE),
    task,
    notes: run.trace.notes.slice(noted),
    state: run.state,
    question: run.question,
    refusal: input || run.refusal !== before.refusal ? run.refusal : null,
  });
  return run;
}
