import { absolute, type Guard, type NamedTask, type Rules, stateAt } from './chart.ts';
import type { Input } from './inputs.ts';
import { canMoveOn, type Run } from './run.ts';
import type { Runner } from './runner.ts';

export const shortcutsAreOpen = ({ settings }: Run): boolean =>
  settings.shortcuts && !settings.trace && !settings.askAll;

/** What an input does in the state that takes it. */
export type Step<R extends Run> = (run: R, input: never) => R;

/** A state of the line, with its edges. `next` is where an edge meets the line further on, if it does. */
interface Stop<R extends Run> {
  readonly position: string;
  readonly task: NamedTask<R>;
  readonly edges: readonly { readonly guard: Guard<R> | undefined; readonly next: Stop<R> | undefined }[];
}

/**
 * A microstep of XState costs more than most tasks do. So an input may be taken in one transition with all that
 * follows it along the rules' `shortcut`, for as long as the charts' own edges lead forward on that line.
 */
export class Shortcut<R extends Run> {
  readonly #runner: Runner<R>;
  /** The first stop at each state. */
  readonly #stops = new Map<string, Stop<R>>();
  /** What the guards of an input have worked out, for the action that follows them. */
  #tried: { readonly before: R; readonly input: Input; readonly end: R } | null = null;

  constructor(rules: Rules<R>, runner: Runner<R>) {
    this.#runner = runner;
    const guards: Record<string, Guard<R>> = Object.assign({}, ...rules.charts.map((chart) => chart.guards));
    for (const position of rules.shortcut?.line.toReversed() ?? []) {
      const { chart, state } = stateAt(rules, position);
      const edges = [...(state.always ?? []), ...(chart.always ?? [])].map(({ guard, target }) => ({
        guard: guard ? guards[guard] : undefined,
        next: this.#stops.get(absolute(chart.id, target)),
      }));
      this.#stops.set(position, { position, task: runner.taskNamed(state.entry), edges });
    }
  }

  /** The state in which the shortcut ends for this input. */
  endOf(step: Step<R>, before: R, input: Input): string {
    if (this.#tried?.before !== before || this.#tried.input !== input)
      this.#tried = { before, input, end: this.#follow(step(before, input as never)) };
    return this.#tried.end.position;
  }

  /** The run at that end, if a guard has just asked for it. */
  outcomeOf(before: R, input: unknown): R | null {
    const tried = this.#tried;
    this.#tried = null;
    return tried && tried.before === before && tried.input === input ? tried.end : null;
  }

  #follow(start: R): R {
    let run = start;
    let stop = this.#stops.get(run.position);
    while (stop && canMoveOn(run)) {
      stop = stop.edges.find(({ guard }) => !guard || guard(run))?.next;
      if (stop) run = this.#runner.begin(run, stop.position, stop.task, null);
    }
    return run;
  }
}
