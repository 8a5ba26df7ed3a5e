import { gameMachine, seatMachine } from '@uhrwerk/engine';
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { ANY_STATE, type ChartName } from './names.ts';

/** A chart as its machine has it, with nothing summarised. */
export interface Graph {
  readonly name: ChartName;
  readonly initial: string;
  readonly states: readonly GraphState[];
  /** Those that leave a state, in the order in which they are tried, then those that come in from other charts. */
  readonly edges: readonly GraphEdge[];
}

export interface GraphState {
  readonly id: string;
  readonly rule: string | null;
}

export interface GraphEdge {
  /** A state of any chart, another chart as a whole, or `ANY_STATE`. */
  readonly from: string;
  readonly to: string;
  /** `event [guard]`, with either part left out if there is none. */
  readonly trigger: string;
}

/** The engine puts these guards on every default edge and on every input, so they tell one edge from no other. */
const IMPLIED_GUARDS = ['otherwise', 'offered'];

export function graphOf(name: ChartName): Graph {
  return readChart(name, name === 'seat' ? seatMachine.root : gameMachine.getStateNodeById(name));
}

export function readChart(name: ChartName, chart: AnyStateNode): Graph {
  const states = childrenOf(chart);
  const { root } = chart.machine;
  const others = chart === root ? [] : childrenOf(root).filter((node) => node !== chart && node.type === 'compound');
  const comesIn = ({ to }: GraphEdge) => states.some((state) => idOf(state) === to);
  return {
    name,
    initial: idOf(entered(chart)),
    states: states.map((state) => ({ id: idOf(state), rule: state.meta?.rule ?? null })),
    edges: [
      ...states.flatMap((state) => edgesOf(state)),
      ...edgesOf(chart, ANY_STATE),
      ...(chart === root ? [] : edgesOf(root, ANY_STATE).filter(comesIn)),
      ...others.flatMap((other) => [...childrenOf(other), other].flatMap((node) => edgesOf(node))).filter(comesIn),
    ],
  };
}

/** `chart.state`, as the engine's positions have it. A chart that is a machine of its own has such ids already. */
const idOf = ({ id }: AnyStateNode): string => id.replace(`${gameMachine.id}.`, '');

const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);

/** An edge to a whole chart ends in its initial state. */
const entered = (node: AnyStateNode): AnyStateNode => node.initial.target[0] ?? node;

/** XState's own `toDirectedGraph` leaves out `always` edges, which are most of ours. */
function edgesOf(node: AnyStateNode, from = idOf(node)): GraphEdge[] {
  const transitions: AnyTransitionDefinition[] = [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
  const shown = transitions.filter(({ meta }) => !meta?.shortcut);
  return shown.flatMap((transition) =>
    (transition.target ?? []).map((target) => ({ from, to: idOf(entered(target)), trigger: triggerOf(transition) })),
  );
}

function triggerOf({ eventType, guard }: AnyTransitionDefinition): string {
  const name = typeof guard === 'object' ? guard.type : guard;
  const condition = typeof name === 'string' && !IMPLIED_GUARDS.includes(name) ? `[${name}]` : '';
  return `${eventType} ${condition}`.trim();
}
