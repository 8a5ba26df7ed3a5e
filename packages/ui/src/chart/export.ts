import { DIAGRAMS } from './diagrams.generated.ts';
import { graphOf } from './graph.ts';
import { toMermaid } from './mermaid.ts';
import { ANY_STATE, type ChartName, type Label } from './names.ts';
import { toSvg } from './svg.ts';

export const CHART_FORMATS = ['mermaid', 'svg', 'json'] as const;
export type ChartFormat = (typeof CHART_FORMATS)[number];

const identifier: Label = (id) => (id === ANY_STATE ? 'any state' : id.slice(id.indexOf('.') + 1));

/** Mermaid and JSON hold every edge. SVG is the summarised picture that the debugger shows. */
export function exportChart(name: ChartName, format: ChartFormat, label = identifier): string {
  switch (format) {
    case 'mermaid':
      return toMermaid(graphOf(name), label);
    case 'svg':
      return toSvg(DIAGRAMS[name], label(name), label);
    case 'json':
      return JSON.stringify(graphOf(name), null, 2);
  }
}
