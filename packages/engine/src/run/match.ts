import { type Actor, createActor, pathToStateValue } from 'xstate';
import { isInput } from './answers.ts';
import type { Rules } from './chart.ts';
import type { Input } from './inputs.ts';
import type { Machine, MachineEvent } from './machine.ts';
import type { Answer, Question } from './questions.ts';
import { type Refusal, refusal } from './refusals.ts';
import type { Run, Settings } from './run.ts';
import type { TraceEntry } from './trace.ts';

/** What an input led to. */
export interface Outcome<R extends Run> {
  readonly refusal: Refusal | null;
  /** Empty unless the `trace` setting is on. */
  readonly trace: readonly TraceEntry<R['state']>[];
}

/** A match at a question, as JSON. It is a cache for this version of the engine, and no format to store. */
export type Snapshot<R extends Run> = readonly Pick<R, 'position' | 'state' | 'question' | 'task'>[];

/** One or two tables, each a long-lived actor of the same machine. */
export class Match<R extends Run> {
  readonly #machine: Machine<R>;
  readonly #rules: Rules<R>;
  #actors: Actor<Machine<R>>[];
  /** What set-up did, up to the first question. */
  readonly opening: Outcome<R>;

  constructor(machine: Machine<R>, rules: Rules<R>, runs: readonly R[]) {
    this.#machine = machine;
    this.#rules = rules;
    this.#actors = runs.map(() => started(createActor(machine)));
    this.opening = {
      refusal: null,
      trace: runs.flatMap((run, table) => this.#deliver({ type: 'start', run }, table).trace),
    };
  }

  get tableCount(): number {
    return this.#actors.length;
  }

  /** The first table's. */
  get state(): Readonly<R['state']> {
    return this.table().state as R['state'];
  }

  /** The first table's. It is `null` only when the game is over. */
  get question(): Question | null {
    return this.table().question;
  }

  /** A table as it is now. It never changes afterwards, and the engine's readers take it. */
  table(index = 0): R {
    return runOf(this.actor(index));
  }

  /** For `@xstate/react`. Restoring replaces it. */
  actor(index = 0): Actor<Machine<R>> {
    const actor = this.#actors[index];
    if (!actor) throw new RangeError(`This match has no table ${index}`);
    return actor;
  }

  /** If the engine throws, the match stays as it was before the input. */
  send(input: Input, table = 0): Outcome<R> {
    if (!isInput(input)) return { refusal: refusal('malformed', ''), trace: [] };
    const before = this.#actors.map(runOf);
    try {
      const outcome = this.#deliver(input, table);
      return before.length > 1 ? this.#exchange(outcome) : outcome;
    } catch (error) {
      this.#actors = before.map((run) => this.#resume(run));
      throw error;
    }
  }

  answer(value: Answer, table = 0): Outcome<R> {
    return this.send({ type: 'answer', value }, table);
  }

  save(): Snapshot<R> {
    return this.#actors.map((_, index) => {
      const { position, state, question, task } = this.table(index);
      return { position, state, question, task };
    });
  }

  /** Goes to a saved moment, and from there on with any `settings` that are given. */
  restore(snapshot: Snapshot<R>, settings: Partial<Settings> = {}): void {
    const now = this.table();
    const configured = { ...now, settings: { ...now.settings, ...settings }, refusal: null, trace: null };
    this.#actors = snapshot.map((saved) => this.#resume({ ...this.#rules.fork(configured, saved.state), ...saved }));
  }

  #deliver(event: MachineEvent<R>, table: number): Outcome<R> {
    const actor = this.actor(table);
    actor.send(event);
    const { status, error, context } = actor.getSnapshot();
    if (status === 'error') throw error;
    return { refusal: context.run.refusal, trace: context.run.trace?.entries ?? [] };
  }

  #exchange(outcome: Outcome<R>): Outcome<R> {
    const next = this.#rules.exchange(this.#actors.map((actor) => runOf(actor).state));
    if (!next) return outcome;
    const told = this.#deliver(next.input, next.table);
    if (told.refusal?.step === null)
      throw new Error(`Table ${next.table} refused news of the other: ${told.refusal.code}`);
    return this.#exchange({ refusal: outcome.refusal, trace: [...outcome.trace, ...told.trace] });
  }

  #resume(run: R): Actor<Machine<R>> {
    // XState searches all that it can enumerate in a restored context for child actors, and that would be the whole game.
    const context = Object.defineProperty({ run }, 'run', { enumerable: false });
    const snapshot = this.#machine.resolveState({ value: pathToStateValue(run.position.split('.')), context });
    return started(createActor(this.#machine, { snapshot }));
  }
}

const runOf = <R extends Run>(actor: Actor<Machine<R>>): R => actor.getSnapshot().context.run;

function started<R extends Run>(actor: Actor<Machine<R>>): Actor<Machine<R>> {
  // Without an observer XState would throw the error again on a later tick, where `send` cannot catch it.
  actor.subscribe({ error: () => {} });
  return actor.start();
}
