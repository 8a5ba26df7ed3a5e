import { assign, type MachineContext, setup } from 'xstate';
import { absolute, type Chart, type ChartState, type Edge, type Guard, type Rules } from './chart.ts';
import type { Input, Intervention } from './inputs.ts';
import { composePath } from './paths.ts';
import type { Run } from './run.ts';
import { isOffer, Runner } from './runner.ts';

/** `run` is there from the `start` event on. The machine begins inert, so that XState's pure functions can step it. */
export interface Context<R extends Run> extends MachineContext {
  readonly run: R;
}

export type MachineEvent<R extends Run> = Input | { readonly type: 'start'; readonly run: R };

/** More microsteps than this for one input is a fault, and not a long turn. */
const MAX_MICROSTEPS = 200_000;

/** Makes one XState machine of the charts, with each as a state of the root. Its actions and guards keep their names. */
export function buildMachine<R extends Run>(id: string, rules: Rules<R>) {
  type Args = { readonly context: Context<R>; readonly event: MachineEvent<R> };
  const runner = new Runner(rules);
  const action = (step: (run: R, event: never, position: string) => R) =>
    assign<Context<R>, MachineEvent<R>, unknown, MachineEvent<R>, never>(({ context, event }, position) => ({
      run: step(context.run, event as never, position as string),
    }));
  const edgeGuard = (name: string, guard: Guard<R>) => (args: Args) => tryEdge(args.context.run, name, guard);

  const actions: Record<string, ReturnType<typeof action>> = {
    start: action((_, event: { run: R }) => event.run),
    answer: action((run, input: Input & { type: 'answer' }) => runner.answer(run, input)),
    intervene: action((run, input: Intervention) => runner.intervene(run, input)),
    cancel: action((run, input: Input) => runner.cancel(run, input)),
    reject: action((run, input: Input) => runner.reject(run, input)),
  };
  const guards: Record<string, (args: Args) => boolean> = {
    otherwise: edgeGuard('otherwise', () => true),
    offered: ({ context }) => isOffer(context.run.question),
    gameOver: ({ context: { run } }) => run !== undefined && run.state.result !== null && run.position !== rules.final,
  };
  for (const chart of rules.charts) {
    for (const name of Object.keys(chart.tasks)) {
      actions[name] = action((run, input: Input, position) => runner.begin(run, position, name, input));
    }
    for (const [name, guard] of Object.entries(chart.guards)) guards[name] = edgeGuard(name, guard);
  }

  // What the guard of a path has worked out, for its action to keep.
  let arrived: R | null = null;
  actions.takePath = action(() => arrived as R);
  function shortcutOf(chart: string, from: string, { guard = 'otherwise', via, target }: Edge) {
    const isWorthTrying = guards[guard] as (args: Args) => boolean;
    const isOpen = (args: Args) => shortcutsAreOpen(args.context.run) && isWorthTrying(args);
    if (!via) return { guard: isOpen };
    const follow = composePath(
      rules,
      runner,
      [from, ...via, target].map((state) => absolute(chart, state)),
    );
    function isClear(args: Args): boolean {
      arrived = isOpen(args) ? follow(args.context.run) : null;
      return arrived !== null;
    }
    return { guard: isClear, actions: 'takePath' };
  }

  return setup({ types: {} as { context: Context<R>; events: MachineEvent<R> }, actions, guards }).createMachine({
    id,
    options: { maxIterations: MAX_MICROSTEPS },
    context: {} as Context<R>,
    initial: 'idle',
    states: {
      idle: { on: { start: { target: `#${rules.charts[0]?.id}`, actions: 'start' }, '*': {} } },
      ...Object.fromEntries(rules.charts.map((chart) => [chart.id, chartNode(chart, shortcutOf)])),
    },
    always: { guard: 'gameOver', target: `#${rules.final}` },
    on: {
      answer: { actions: 'answer' },
      cancel: { actions: 'cancel' },
      ...Object.fromEntries(rules.interventions.map((type) => [type, { actions: 'intervene' }])),
      '*': { actions: 'reject' },
    },
  });
}

export type Machine<R extends Run> = ReturnType<typeof buildMachine<R>>;

/** No edge is taken while a question is pending, or once the game is over. */
const canMoveOn = (run: Run): boolean => run.question === null && run.state.result === null;

const shortcutsAreOpen = ({ settings }: Run): boolean => settings.shortcuts && !settings.trace && !settings.askAll;

function tryEdge<R extends Run>(run: R, name: string, guard: Guard<R>): boolean {
  if (!canMoveOn(run)) return false;
  const passed = guard(run);
  run.trace?.guards.push({ name, passed });
  return passed;
}

function chartNode<R extends Run>(
  { id, states, always = [] }: Chart<R>,
  shortcutOf: (chart: string, from: string, edge: Edge) => object,
) {
  const transition = (from: string, edge: Edge) => ({
    guard: edge.guard ?? 'otherwise',
    target: `#${absolute(id, edge.target)}`,
    reenter: absolute(id, edge.target) === from,
    ...(edge.shortcut && { meta: { shortcut: true }, ...shortcutOf(id, from, edge) }),
  });
  const stateNode = (position: string, state: ChartState) => ({
    meta: { rule: state.rule },
    entry: { type: state.entry, params: position },
    always: (state.always ?? []).map((edge) => transition(position, edge)),
    on: Object.fromEntries(
      Object.entries(state.on ?? {}).map(([type, taken]) => [
        type,
        'task' in taken
          ? { guard: 'offered', actions: { type: taken.task, params: position } }
          : transition(position, { guard: 'offered', target: taken.target }),
      ]),
    ),
  });
  return {
    id,
    initial: Object.keys(states)[0] as string,
    states: Object.fromEntries(Object.entries(states).map(([key, state]) => [key, stateNode(`${id}.${key}`, state)])),
    always: always.map((edge) => transition(id, edge)),
  };
}
