import { type Diagram, distance, type Point, segmentsOf } from '../diagram.ts';
import type { Graph } from '../graph.ts';
import { place } from './place.ts';
import { type Summary, summarise } from './summary.ts';

/** As wide as a phone allows, and as high as the debugger's panel. */
const PANEL = { width: 370, height: 430 };

const STRATEGIES = ['NETWORK_SIMPLEX', 'BRANDES_KOEPF', 'SIMPLE'].flatMap((placement) =>
  ['NETWORK_SIMPLEX', 'LONGEST_PATH_SOURCE'].map((layering) => ({
    'elk.layered.nodePlacement.strategy': placement,
    'elk.layered.layering.strategy': layering,
  })),
);

/** Tries the ways to draw a chart, and keeps the one that reads best. */
export async function layOut(graph: Graph): Promise<Diagram> {
  const summaries = [true, false].map((twoWayDoors) => summarise(graph, twoWayDoors));
  const diagrams: Diagram[] = [];
  for (const summary of summaries) {
    for (const wide of [true, false]) {
      for (const strategy of STRATEGIES) {
        diagrams.push(await place(graph, summary, { order: readingOrder(graph, summary), wide, strategy }));
      }
    }
  }
  return diagrams.reduce((best, diagram) => (effort(diagram) < effort(best) ? diagram : best));
}

/** The way in, then the states as the chart lists them, then the ways out. */
function readingOrder({ states, initial }: Graph, { frames, links }: Summary): string[] {
  const inner = new Set(states.map(({ id }) => [...frames].find(([, members]) => members.includes(id))?.[0] ?? id));
  const doors = [...new Set(links.flatMap(({ from, to }) => [from, to]))].filter((id) => id.includes(':'));
  const leadsIn = (door: string) =>
    door.startsWith('in:') || links.some(({ from, edges }) => from === door && edges.some(({ to }) => to === initial));
  return [...doors.filter(leadsIn), ...inner, ...doors.filter((door) => !leadsIn(door))];
}

/** Shrinking the text weighs most, then crossings, arrows and ink. A rule in view is worth an arrow. */
function effort({ width, height, arrows, boxes }: Diagram): number {
  const shrinking = 2 * Math.max(1, width / PANEL.width) + Math.max(1, height / PANEL.height);
  const segments = arrows.flatMap(({ points }) => segmentsOf(points));
  const crossings = segments.flatMap((across) => segments.filter((down) => crosses(across, down))).length;
  const ink = segments.reduce((sum, [from, to]) => sum + distance(from, to), 0);
  const rules = boxes.filter(({ rule }) => rule).length;
  return 100 * shrinking + 2 * crossings + arrows.length + segments.length / 5 + ink / 300 - rules;
}

function crosses([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean {
  return a.y === b.y && c.x === d.x && (a.x - c.x) * (b.x - c.x) < 0 && (c.y - a.y) * (d.y - a.y) < 0;
}
