import { absolute, type Guard, type Path, type Rules, stateAt } from './chart.ts';
import { canMoveOn, type Run } from './run.ts';
import type { Runner } from './runner.ts';

/**
 * A microstep of XState costs more than most tasks do, so a chart may name its commonest paths, to be taken as one.
 * This makes the guard of such a shortcut. It passes if the chart's own edges lead down one of the paths unasked.
 */
export function pathGuards<R extends Run>(rules: Rules<R>, runner: Runner<R>) {
  const guards: Record<string, Guard<R>> = Object.assign({}, ...rules.charts.map((chart) => chart.guards));
  const edgesFrom = new Map<string, { guard?: Guard<R>; position: string; task: string }[]>();
  for (const { id, states, always = [] } of rules.charts) {
    for (const [key, state] of Object.entries(states)) {
      const edges = [...(state.always ?? []), ...always].filter(({ via }) => !via);
      edgesFrom.set(
        absolute(id, key),
        edges.map(({ guard, target }) => {
          const position = absolute(id, target);
          return { guard: guard ? guards[guard] : undefined, position, task: stateAt(rules, position).state.entry };
        }),
      );
    }
  }

  /** It is kept, so nothing is done twice if a path turns off. */
  function ahead(run: R): R | null {
    if (run.ahead || !canMoveOn(run)) return run.ahead as R | null;
    const to = edgesFrom.get(run.position)?.find(({ guard }) => !guard || guard(run));
    if (to) run.ahead = runner.begin(run, to.position, to.task, null);
    return run.ahead as R | null;
  }

  function endOf(path: Path, start: R): R | null {
    let run: R | null = start;
    for (const position of path) {
      run = ahead(run);
      if (run?.position !== position) return null;
    }
    return run;
  }

  return (paths: readonly Path[]): Guard<R> => {
    for (const position of paths.flat()) stateAt(rules, position);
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
