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
import { Shortcut, type Step, shortcutsAreOpen } from './shortcut.ts';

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
  const shortcut = new Shortcut(rules, runner);
  const answer = (run: R, input: Input & { type: 'answer' }) => runner.answer(run, input);
  const action = (step: (run: R, event: never, position: string) => R) =>
    assign<Context<R>, MachineEvent<R>, unknown, MachineEvent<R>, never>(({ context, event }, position) => ({
      run: shortcut.outcomeOf(context.run, event) ?? step(context.run, event as never, position as string),
    }));
  const edgeGuard = (name: string, guard: Guard<R>) => (args: Args) => tryEdge(args.context.run, name, guard);

  const actions: Record<string, ReturnType<typeof action>> = {
    start: action((_, event: { run: R }) => event.run),
    answer: action(answer),
    comeBack: action((run) => run),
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
      const task = runner.taskNamed(name);
      actions[name] = action((run, input: Input, position) => runner.begin(run, position, task, input));
    }
    for (const [name, guard] of Object.entries(chart.guards)) guards[name] = edgeGuard(name, guard);
  }

  function eventless(chart: string, from: string, { guard = 'otherwise', target, shortcut: isShortcut }: Edge) {
    const passes = guards[guard] as (args: Args) => boolean;
    const isOpen = (args: Args) => shortcutsAreOpen(args.context.run) && passes(args);
    return transition(from, absolute(chart, target), isShortcut ? isOpen : guard);
  }

  /** One transition for each state in which the shortcut can end, after this `step` of an input. */
  function shortcuts(from: string, step: Step<R>) {
    if (!rules.shortcut?.from.includes(from)) return [];
    return [...new Set([...rules.shortcut.from, ...rules.shortcut.line])].map((end) => {
      const endsThere = ({ context: { run }, event }: Args) =>
        shortcutsAreOpen(run) && shortcut.endOf(step, run, event as Input) === end;
      return end === from ? transition(from, null, endsThere, 'comeBack') : transition(from, end, endsThere);
    });
  }

  function onInput(chart: string, position: string, taken: Taken) {
    const reached = 'task' in taken ? position : absolute(chart, taken.target);
    const task = runner.taskNamed('task' in taken ? taken.task : stateAt(rules, reached).state.entry);
    const step = (run: R, input: Input) =>
      isOffer(run.question) ? runner.begin(run, reached, task, input) : runner.reject(run, input);
    return [
      ...shortcuts(position, step),
      'task' in taken
        ? transition(position, null, 'offered', { type: task.name, params: position })
        : transition(position, reached, 'offered'),
    ];
  }

  const stateNode = (chart: string, position: string, { rule, entry, always = [], on = {} }: ChartState) => ({
    meta: { rule },
    entry: { type: entry, params: position },
    always: always.map((edge) => eventless(chart, position, edge)),
    on: { answer: shortcuts(position, answer), ...mapValues(on, (taken) => onInput(chart, position, taken)) },
  });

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

/** All have one shape, for XState reads them at every microstep. Only shortcuts have a guard without a name. */
const transition = <Passes, Actions = never>(from: string, to: string | null, guard: Passes, actions?: Actions) => ({
  guard,
  target: to === null ? undefined : `#${to}`,
  reenter: to === from,
  actions,
  meta: { shortcut: typeof guard === 'function' },
});

function tryEdge<R extends Run>(run: R, name: string, guard: Guard<R>): boolean {
  if (!canMoveOn(run)) return false;
  const passed = guard(run);
  run.trace?.guards.push({ name, passed });
  return passed;
}

const mapValues = <From, To>(record: Partial<Record<string, From>>, to: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, to(value as From, key)]));
