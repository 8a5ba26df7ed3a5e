import { absolute, type Edge, type Guard, type Rules } from './chart.ts';
import type { Input } from './inputs.ts';
import { pathGuards } from './paths.ts';
import type { Run } from './run.ts';
import type { Runner } from './runner.ts';

export const shortcutsAreOpen = ({ settings }: Run): boolean =>
  settings.shortcuts && !settings.trace && !settings.askAll;

/** What an input does in the state that takes it. */
export type Step<R extends Run> = (run: R, input: never) => R;

/** The guards of the shortcuts along named paths. Such a path may also begin with the input that leads to it. */
export class Shortcuts<R extends Run> {
  readonly #pathGuard;
  /** What the guards of an input's shortcuts have worked out, for the action that follows them. */
  #tried: { readonly before: R; readonly input: Input; readonly after: R; end: R | null } | null = null;

  constructor(rules: Rules<R>, runner: Runner<R>) {
    this.#pathGuard = pathGuards(rules, runner);
  }

  along(chart: string, { via = [], target }: Edge): Guard<R> {
    return this.#pathGuard(via.map((path) => [...path, target].map((state) => absolute(chart, state))));
  }

  after(step: Step<R>, chart: string, edge: Edge): (before: R, input: Input) => boolean {
    const [isTaken, target] = [this.along(chart, edge), absolute(chart, edge.target)];
    return (before, input) => {
      if (this.#tried?.before !== before || this.#tried.input !== input)
        this.#tried = { before, input, after: step(before, input as never), end: null };
      const tried = this.#tried;
      if (tried.end === null && isTaken(tried.after)) tried.end = tried.after.ahead as R;
      return tried.end?.position === target;
    };
  }

  /** Where this input has been found to lead, if a guard has tried it. */
  outcomeOf(before: R, input: unknown): R | null {
    const tried = this.#tried;
    this.#tried = null;
    return tried && tried.before === before && tried.input === input ? (tried.end ?? tried.after) : null;
  }
}
