import type { Graph, GraphEdge } from '../graph.ts';
import { ANY_STATE, chartOf } from '../names.ts';

/** A frame around fewer states, or one that saves fewer arrows, is not worth its own lines. */
const MIN_FRAMED = 3;
const MIN_GAIN = 2;

/** What is to be drawn. Each edge of the graph is in exactly one link. */
export interface Summary {
  /** The states of each frame, in the chart's order, by the frame's id. */
  readonly frames: ReadonlyMap<string, readonly string[]>;
  readonly links: readonly Link[];
}

/** Its ends are states, frames, or doors: `in:turn`, `out:turn`, or `both:turn` for one door that serves both ways. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly edges: readonly GraphEdge[];
}

/**
 * Other charts shrink to doors, and parallel edges merge. An edge that several states have in common is drawn once, at
 * a frame around them. As with a statechart's parent state, an arrow at a frame holds for every state within.
 */
export function summarise(graph: Graph, twoWayDoors: boolean): Summary {
  const nodeOf = (id: string, way: 'in' | 'out') => {
    if (id === ANY_STATE) return `in:${id}`;
    return chartOf(id) === graph.name ? id : `${twoWayDoors ? 'both' : way}:${chartOf(id)}`;
  };
  let links = merge(
    graph.edges.map((edge) => ({ from: nodeOf(edge.from, 'in'), to: nodeOf(edge.to, 'out'), edges: [edge] })),
  );
  let unframed = graph.states.map(({ id }) => id);
  const frames = new Map<string, readonly string[]>();

  while (unframed.length >= MIN_FRAMED) {
    const id = `frame${frames.size}`;
    const [best] = groupsIn(unframed, links)
      .map((members) => ({ members, gain: gainOf(members, links) }))
      .sort((a, b) => b.gain - a.gain);
    if (!best || best.gain < MIN_GAIN) break;
    frames.set(id, best.members);
    links = bundle(links, best.members, id);
    unframed = unframed.filter((state) => !best.members.includes(state));
  }
  return { frames, links };
}

const isLinked = (links: readonly Link[], from: string, to: string): boolean =>
  from !== to && links.some((link) => link.from === from && link.to === to);

/** Sets of states that have one neighbour in common, or two. */
function groupsIn(states: readonly string[], links: readonly Link[]): string[][] {
  const fans = [...new Set(links.flatMap(({ from, to }) => [from, to]))]
    .flatMap((hub) => [
      states.filter((id) => isLinked(links, id, hub)),
      states.filter((id) => isLinked(links, hub, id)),
    ])
    .filter((fan) => fan.length >= MIN_FRAMED);
  return fans
    .flatMap((a) => fans.map((b) => a.filter((id) => b.includes(id))))
    .filter((group) => group.length >= MIN_FRAMED);
}

/** A frame saves arrows, but those that must still cross it to reach one member are harder to follow. */
function gainOf(members: readonly string[], links: readonly Link[]): number {
  const bundled = bundle(links, members, '');
  const crossing = bundled.filter(({ from, to }) => members.includes(from) !== members.includes(to));
  return links.length - bundled.length - crossing.length / 2;
}

/** Moves the links that all members have to their frame. */
function bundle(links: readonly Link[], members: readonly string[], frame: string): Link[] {
  const moved = links.map((link) => {
    const { from, to } = link;
    if (members.includes(from) && members.every((member) => isLinked(links, member, to)))
      return { ...link, from: frame };
    if (members.includes(to) && members.every((member) => isLinked(links, from, member))) return { ...link, to: frame };
    return link;
  });
  return merge(moved);
}

function merge(links: readonly Link[]): Link[] {
  const merged = new Map<string, Link>();
  for (const link of links) {
    const key = `${link.from} ${link.to}`;
    merged.set(key, { ...link, edges: [...(merged.get(key)?.edges ?? []), ...link.edges] });
  }
  return [...merged.values()];
}
