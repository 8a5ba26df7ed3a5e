import type { Input, Intervention } from './inputs.ts';
import type { Refusal } from './refusals.ts';
import type { Run } from './run.ts';

/** A chart as its file states it. `buildMachine` makes one XState machine of several, as sibling states. */
export interface Chart<R extends Run> {
  readonly id: string;
  /** The first is the initial state. */
  readonly states: Readonly<Record<string, ChartState>>;
  /** Edges out of every state of the chart, tried after the state's own. */
  readonly always?: readonly Edge[];
  /** Both are named across the whole machine, so one chart may use another's. */
  readonly tasks: Readonly<Record<string, Task<R>>>;
  readonly guards: Readonly<Record<string, Guard<R>>>;
  /** Lets the chart deal with a refusal in one of its tasks. Without it the input is refused and changes nothing. */
  readonly onRefusal?: (run: R, refusal: Refusal) => void;
}

export interface ChartState {
  /** The rule that this state carries out. */
  readonly rule?: string;
  /** The task that runs on entering. */
  readonly entry: string;
  /** The inputs that it takes while it offers a question. Without a target the task runs in place. */
  readonly on?: Partial<Record<Input['type'], Taken>>;
  /** Tried in order whenever no question is pending. */
  readonly always?: readonly Edge[];
}

export type Taken = { readonly target: string } | { readonly task: string };

/** `target` is a state of the same chart, or `chart.state` of another. An edge without a guard is the default. */
export interface Edge {
  readonly guard?: string;
  readonly target: string;
  /** It passes over states that would do nothing. It is open only while nobody traces, and diagrams leave it out. */
  readonly shortcut?: true;
}

export const absolute = (chart: string, target: string): string =>
  target.includes('.') ? target : `${chart}.${target}`;

export function stateAt<R extends Run>({ charts }: Rules<R>, position: string) {
  const [id, key = ''] = position.split('.');
  const chart = charts.find((each) => each.id === id);
  const state = chart?.states[key];
  if (!chart || !state) throw new Error(`There is no state ${position}`);
  return { chart, state };
}

/** A plain function over a draft. It may `ask` and `refuse`. The input that led to it is `run.task.input`. */
export type Task<R extends Run> = (run: R) => void;
export interface NamedTask<R extends Run> {
  readonly name: string;
  readonly perform: Task<R>;
}
export type Guard<R extends Run> = (run: R) => boolean;

/** What the runner needs to know about a kind of game. */
export interface Rules<R extends Run> {
  /** The machine starts in the first state of the first. */
  readonly charts: readonly Chart<R>[];
  /** The state that the machine goes to, from anywhere, once the game has a result. */
  readonly final: string;
  /** States that often follow each other, and those whose inputs may go on along that line, the commonest first. */
  readonly shortcut?: { readonly line: readonly string[]; readonly from: readonly string[] };
  /** A copy of `run` that a task can write to, with a draft of `state`. */
  fork(run: R, state: R['state']): R;
  /** The types of input that may come at any question, and what they do. */
  readonly interventions: readonly Intervention['type'][];
  intervene(run: R, intervention: Intervention): void;
  /** Told after each task in which a player or a judge has decided something. */
  onDecision?(run: R): void;
  /** With two tables: the next thing that one of them must be told about the other, until there is none. */
  exchange(states: readonly R['state'][]): { readonly table: number; readonly input: Intervention } | null;
}
