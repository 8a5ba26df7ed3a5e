import ELK, { type ElkExtendedEdge, type ElkNode, type ElkPort, type LayoutOptions } from 'elkjs/lib/elk.bundled.js';
import type { Arrow, Box, Diagram, Point, Rect } from '../diagram.ts';
import type { Graph } from '../graph.ts';
import { BOX_HEIGHT, Frame } from './frame.ts';
import { type Route, routesOf } from './routes.ts';
import type { Summary } from './summary.ts';

const WIDE_BOX = 168;
const NARROW_BOX = 104;
const DOOR = { width: 92, height: 24 };

const ELK_OPTIONS = {
  'elk.algorithm': 'layered',
  'elk.direction': 'DOWN',
  'elk.edgeRouting': 'ORTHOGONAL',
  'elk.padding': '[top=4,left=4,bottom=4,right=4]',
  'elk.spacing.nodeNode': '12',
  'elk.spacing.edgeNode': '9',
  'elk.spacing.edgeEdge': '7',
  'elk.spacing.nodeSelfLoop': '10',
  'elk.layered.spacing.nodeNodeBetweenLayers': '14',
  'elk.layered.spacing.edgeNodeBetweenLayers': '9',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '5',
  'elk.layered.thoroughness': '20',
  'elk.separateConnectedComponents': 'false',
};

export interface PlaceOptions {
  /** Every node, from the top down. A link against this order is drawn upwards. */
  readonly order: readonly string[];
  /** Wide boxes have room for their rule. */
  readonly wide: boolean;
  readonly strategy: LayoutOptions;
}

const elk = new ELK();

/** Lays out a summary with ELK, to which each frame is one node. */
export async function place(graph: Graph, summary: Summary, { order, wide, strategy }: PlaceOptions): Promise<Diagram> {
  const boxWidth = wide ? WIDE_BOX : NARROW_BOX;
  const frames = [...summary.frames].map(([id, members]) => new Frame(id, members, boxWidth));
  const routed = summary.links.filter(({ from, to }) => !frames.some((frame) => frame.stepBetween(from, to)));
  const routes = routesOf(routed, frames, order);

  const {
    width = 0,
    height = 0,
    children = [],
    edges = [],
  }: ElkNode = await elk.layout({
    id: graph.name,
    layoutOptions: { ...ELK_OPTIONS, ...strategy },
    children: order.map((id) => {
      const frame = frames.find((candidate) => candidate.id === id);
      return frame
        ? frameNode(frame, routes)
        : { id, ...(id.includes(':') ? DOOR : { width: boxWidth, height: BOX_HEIGHT }) };
    }),
    edges: routes.map(({ ends }, index) => {
      const [source, target] = ends.map(({ node, port }, end) => (port ? `${index}/${end}` : node)) as [string, string];
      return { id: `${index}`, sources: [source], targets: [target] };
    }),
  });

  const rects = new Map(children.map(({ id, x = 0, y = 0, width = 0, height = 0 }) => [id, { x, y, width, height }]));
  const absolute = <P extends Point>(frame: string, point: P): P => {
    const { x, y } = rects.get(frame) as Rect;
    return { ...point, x: point.x + x, y: point.y + y };
  };
  for (const frame of frames) for (const id of frame.members) rects.set(id, absolute(frame.id, frame.rectOf(id)));

  const steps = frames.flatMap((frame) =>
    summary.links.flatMap((link) => {
      const points = frame.stepBetween(link.from, link.to)?.map((point) => absolute(frame.id, point));
      return points ? [{ points, edges: link.edges }] : [];
    }),
  );
  return {
    width,
    height,
    frames: frames.map(({ id }) => rects.get(id) as Rect),
    boxes: boxesOf(graph, rects),
    arrows: [...steps, ...routes.flatMap((route, index) => arrowsOf(route, edges[index], absolute))],
  };
}

function frameNode({ id, width, height }: Frame, routes: readonly Route[]): ElkNode {
  const ports = routes.flatMap(({ ends }, index) =>
    ends.flatMap(({ node, port }, end): ElkPort[] => {
      if (node !== id || !port) return [];
      return [
        { id: `${index}/${end}`, ...port.outer, width: 0, height: 0, layoutOptions: { 'elk.port.side': port.side } },
      ];
    }),
  );
  return { id, width, height, ports, layoutOptions: { 'elk.portConstraints': 'FIXED_POS' } };
}

/** States come in the chart's order, which is also the order for the keyboard. */
function boxesOf({ states }: Graph, rects: ReadonlyMap<string, Rect>): Box[] {
  const stateBoxes = states.map(({ id, rule }): Box => {
    const rect = rects.get(id) as Rect;
    return { kind: 'state', id, rule: rect.width === WIDE_BOX ? rule : null, ...rect };
  });
  const doors = [...rects].flatMap(([node, rect]): Box[] => {
    const [, id] = node.split(':');
    return id ? [{ kind: 'door', id, rule: null, ...rect }] : [];
  });
  return [...stateBoxes, ...doors];
}

function arrowsOf(
  route: Route,
  edge: ElkExtendedEdge | undefined,
  absolute: (frame: string, point: Point) => Point,
): Arrow[] {
  const { link, back, upwards, ends } = route;
  const section = edge?.sections?.[0];
  if (!section) throw new Error(`ELK found no way from ${link.from} to ${link.to}`);
  const [start, end] = ends.map(({ node, port }) => port && absolute(node, port.inner));
  const points = [start ?? section.startPoint, ...(section.bendPoints ?? []), end ?? section.endPoint];
  if (upwards) points.reverse();
  return [{ points, edges: link.edges }, ...(back ? [{ points: points.toReversed(), edges: back.edges }] : [])];
}
