import type { Graph } from './graph.ts';
import { ANY_STATE, chartOf, type Label } from './names.ts';

/** Every edge with its event and guard. States of other charts are dashed. */
export function toMermaid({ name, initial, states, edges }: Graph, label: Label): string {
  const outside = [...new Set(edges.flatMap(({ from, to }) => [from, to]))].filter((id) => chartOf(id) !== name);
  const lines = [
    ...states.map(({ id, rule }) => `state "${asText(label(id))}${rule ? ` (${asText(rule)})` : ''}" as ${nameOf(id)}`),
    ...outside.map((id) => `state "${asText(id === ANY_STATE ? label(id) : id)}" as ${nameOf(id)}`),
    `[*] --> ${nameOf(initial)}`,
    ...edges.map(({ from, to, trigger }) => `${nameOf(from)} --> ${nameOf(to)}${trigger && `: ${asText(trigger)}`}`),
    ...(outside.length > 0
      ? ['classDef outside stroke-dasharray:4', `class ${outside.map(nameOf).join(',')} outside`]
      : []),
  ];
  return ['stateDiagram-v2', ...lines.map((line) => `  ${line}`)].join('\n');
}

const nameOf = (id: string): string => (id === ANY_STATE ? 'any_state' : id.replace(/\W/g, '_'));

/** Mermaid's entity codes, for whatever it might read as syntax or markup. */
const asText = (text: string): string => text.replace(/[^\p{L}\p{N} .,[\]-]/gu, (sign) => `#${sign.codePointAt(0)};`);
