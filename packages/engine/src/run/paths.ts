import { absolute, type Chart, type Guard, type Rules } from './chart.ts';
import type { Run } from './run.ts';
import type { Runner } from './runner.ts';

/**
 * Composes the edges along a path of states into one, since a microstep of XState costs more than most tasks do.
 * The result gives the game as it arrives at the last state, or `null` if the chart would wait or turn off on the way.
 */
export function composePath<R extends Run>(rules: Rules<R>, runner: Runner<R>, [from, ...path]: readonly string[]) {
  const legs = path.map((to, index) => ({
    to,
    isTaken: edgeGuard(rules, path[index - 1] ?? (from as string), to),
    task: index < path.length - 1 ? stateAt(rules, to).state.entry : null,
  }));
  return (start: R): R | null => {
    let run = start;
    for (const { to, isTaken, task } of legs) {
      if (run.question !== null || run.state.result !== null || !isTaken(run)) return null;
      if (task) run = runner.begin(run, to, task, null);
    }
    return run;
  };
}

/** An edge is taken if its guard passes, and none of an earlier edge does. */
function edgeGuard<R extends Run>(rules: Rules<R>, from: string, to: string): Guard<R> {
  const { chart, state } = stateAt(rules, from);
  const edges = [...(state.always ?? []), ...(chart.always ?? [])].filter(({ via }) => !via);
  const index = edges.findIndex(({ target }) => absolute(chart.id, target) === to);
  if (index < 0) throw new Error(`No edge leads from ${from} to ${to}`);
  const guards: Record<string, Guard<R>> = Object.assign({}, ...rules.charts.map((each) => each.guards));
  const tried = edges.slice(0, index + 1).map(({ guard }) => (guard ? guards[guard] : () => true) as Guard<R>);
  return (run) => tried.findIndex((guard) => guard(run)) === index;
}

function stateAt<R extends Run>({ charts }: Rules<R>, position: string) {
  const [id, key = ''] = position.split('.');
  const chart = charts.find((each) => each.id === id) as Chart<R>;
  const state = chart.states[key];
  if (!state) throw new Error(`There is no state ${position}`);
  return { chart, state };
}
