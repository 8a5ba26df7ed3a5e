import { absolute, type Guard, type Rules } from './chart.ts';
import { canMoveOn, type Run } from './run.ts';
import type { Runner } from './runner.ts';

/**
 * A microstep of XState costs more than most tasks do, so a chart may name its commonest paths, to be taken as one.
 * This makes the guard of such a shortcut. It passes if the chart's own edges lead down one of the paths unasked.
 */
export function pathGuards<R extends Run>({ charts }: Rules<R>, runner: Runner<R>) {
  const guards: Record<string, Guard<R>> = Object.assign({}, ...charts.map((chart) => chart.guards));
  const states = charts.flatMap((chart) =>
    Object.entries(chart.states).map(([key, state]) => ({ position: `${chart.id}.${key}`, chart, state })),
  );

  function stateAt(position: string) {
    const found = states.find((each) => each.position === position);
    if (!found) throw new Error(`There is no state ${position}`);
    return found;
  }

  const edgesFrom = new Map(
    states.map(({ position, chart, state }) => [
      position,
      [...(state.always ?? []), ...(chart.always ?? [])]
        .filter(({ via }) => !via)
        .map(({ guard, target }) => ({ guard: guard ? guards[guard] : null, to: stateAt(absolute(chart.id, target)) })),
    ]),
  );

  /** It is kept, so nothing is done twice if a path turns off. */
  function ahead(run: R): R | null {
    if (run.ahead || !canMoveOn(run)) return run.ahead as R | null;
    const to = edgesFrom.get(run.position)?.find(({ guard }) => !guard || guard(run))?.to;
    if (to) run.ahead = runner.begin(run, to.position, to.state.entry, null);
    return run.ahead as R | null;
  }

  function endOf(path: readonly string[], start: R): R | null {
    let run: R | null = start;
    for (const position of path) {
      run = ahead(run);
      if (run?.position !== position) return null;
    }
    return run;
  }

  return (named: readonly (readonly string[])[]): Guard<R> => {
    const paths = named.map((path) => path.map((position) => stateAt(position).position));
    return (start) => {
      for (const path of paths) {
        const end = endOf(path, start);
        if (!end) continue;
        start.ahead = end;
        return true;
      }
      return false;
    };
  };
}
