import { assign, type MachineContext, setup } from 'xstate';
import {
  absolute,
  type Chart,
  type ChartState,
  type Edge,
  type Guard,
  type Rules,
  stateAt,
  type Taken,
} from './chart.ts';
import type { Input, Intervention } from './inputs.ts';
import { canMoveOn, type Run } from './run.ts';
import { isOffer, Runner } from './runner.ts';
import { Shortcuts, type Step, shortcutsAreOpen } from './shortcuts.ts';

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
  const shortcuts = new Shortcuts(rules, runner);
  const answer = (run: R, input: Input & { type: 'answer' }) => runner.answer(run, input);
  const action = (step: (run: R, event: never, position: string) => R) =>
    assign<Context<R>, MachineEvent<R>, unknown, MachineEvent<R>, never>(({ context, event }, position) => ({
      run: shortcuts.outcomeOf(context.run, event) ?? step(context.run, event as never, position as string),
    }));
  const edgeGuard = (name: string, guard: Guard<R>) => (args: Args) => tryEdge(args.context.run, name, guard);

  const actions: Record<string, ReturnType<typeof action>> = {
    start: action((_, event: { run: R }) => event.run),
    answer: action(answer),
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

  const transition = (chart: string, from: string, { guard = 'otherwise', target }: Edge) => ({
    guard,
    target: `#${absolute(chart, target)}`,
    reenter: absolute(chart, target) === from,
  });

  const shortcut = (chart: string, from: string, edge: Edge, passes: (args: Args) => boolean) => ({
    ...transition(chart, from, edge),
    meta: { shortcut: true },
    guard: (args: Args) => shortcutsAreOpen(args.context.run) && passes(args),
  });

  function eventless(chart: string, from: string, edge: Edge) {
    if (!edge.shortcut) return transition(chart, from, edge);
    if (!edge.via) return shortcut(chart, from, edge, guards[edge.guard ?? 'otherwise'] as (args: Args) => boolean);
    const isTaken = shortcuts.along(chart, edge);
    return shortcut(chart, from, edge, ({ context }) => isTaken(context.run));
  }

  /** An input whose `step` ends in the state `reached` may go on at once along that state's paths. */
  function onward(from: string, reached: string, step: Step<R>) {
    const { chart, state } = stateAt(rules, reached);
    return (state.always ?? [])
      .filter(({ via }) => via)
      .map((edge) => {
        const isTaken = shortcuts.after(step, chart.id, edge);
        return shortcut(chart.id, from, edge, ({ context, event }) => isTaken(context.run, event as Input));
      });
  }

  function onInput(chart: string, position: string, taken: Taken) {
    const reached = 'task' in taken ? position : absolute(chart, taken.target);
    const task = 'task' in taken ? taken.task : stateAt(rules, reached).state.entry;
    const step = (run: R, input: Input) =>
      isOffer(run.question) ? runner.begin(run, reached, task, input) : runner.reject(run, input);
    return [
      ...onward(position, reached, step),
      'task' in taken
        ? { guard: 'offered', actions: { type: task, params: position } }
        : transition(chart, position, { guard: 'offered', target: taken.target }),
    ];
  }

  function stateNode(chart: string, position: string, { rule, entry, always = [], on = {} }: ChartState) {
    const answered = onward(position, position, answer);
    return {
      meta: { rule },
      entry: { type: entry, params: position },
      always: always.map((edge) => eventless(chart, position, edge)),
      on: {
        ...(answered.length > 0 && { answer: answered }),
        ...mapValues(on, (taken) => onInput(chart, position, taken)),
      },
    };
  }

  const chartNode = ({ id, states, always = [] }: Chart<R>) => ({
    id,
    initial: Object.keys(states)[0] as string,
    states: mapValues(states, (state, key) => stateNode(id, absolute(id, key), state)),
    always: always.map((edge) => eventless(id, id, edge)),
  });

  return setup({ types: {} as { context: Context<R>; events: MachineEvent<R> }, actions, guards }).createMachine({
    id,
    options: { maxIterations: MAX_MICROSTEPS },
    context: {} as Context<R>,
    initial: 'idle',
    states: {
      idle: { on: { start: { target: `#${rules.charts[0]?.id}`, actions: 'start' }, '*': {} } },
      ...Object.fromEntries(rules.charts.map((chart) => [chart.id, chartNode(chart)])),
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

function tryEdge<R extends Run>(run: R, name: string, guard: Guard<R>): boolean {
  if (!canMoveOn(run)) return false;
  const passed = guard(run);
  run.trace?.guards.push({ name, passed });
  return passed;
}

const mapValues = <From, To>(record: Partial<Record<string, From>>, to: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, to(value as From, key)]));
