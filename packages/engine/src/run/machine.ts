import { assign, type MachineContext, setup } from 'xstate';
import { absolute, type Chart, type ChartState, type Edge, type Guard, type Rules } from './chart.ts';
import type { Input, Intervention } from './inputs.ts';
import { pathGuards } from './paths.ts';
import { canMoveOn, type Run } from './run.ts';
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

  const pathGuard = pathGuards(rules, runner);
  function shortcutGuard(chart: string, { guard = 'otherwise', via, target }: Edge) {
    const isTaken = via && pathGuard(via.map((path) => [...path, target].map((state) => absolute(chart, state))));
    const passes = guards[guard] as (args: Args) => boolean;
    return (args: Args) => shortcutsAreOpen(args.context.run) && (isTaken ? isTaken(args.context.run) : passes(args));
  }

  return setup({ types: {} as { context: Context<R>; events: MachineEvent<R> }, actions, guards }).createMachine({
    id,
    options: { maxIterations: MAX_MICROSTEPS },
    context: {} as Context<R>,
    initial: 'idle',
    states: {
      idle: { on: { start: { target: `#${rules.charts[0]?.id}`, actions: 'start' }, '*': {} } },
      ...Object.fromEntries(rules.charts.map((chart) => [chart.id, chartNode(chart, shortcutGuard)])),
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

const shortcutsAreOpen = ({ settings }: Run): boolean => settings.shortcuts && !settings.trace && !settings.askAll;

function tryEdge<R extends Run>(run: R, name: string, guard: Guard<R>): boolean {
  if (!canMoveOn(run)) return false;
  const passed = guard(run);
  run.trace?.guards.push({ name, passed });
  return passed;
}

function chartNode<R extends Run>(
  { id, states, always = [] }: Chart<R>,
  shortcutGuard: (chart: string, edge: Edge) => (args: never) => boolean,
) {
  const transition = (from: string, edge: Edge) => ({
    guard: edge.guard ?? 'otherwise',
    target: `#${absolute(id, edge.target)}`,
    reenter: absolute(id, edge.target) === from,
    ...(edge.shortcut && { meta: { shortcut: true }, guard: shortcutGuard(id, edge) }),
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
