import type { Frame, Port } from './frame.ts';
import type { Link } from './summary.ts';

/** A link as ELK is to route it: downwards, and between ports where it touches a frame. */
export interface Route {
  readonly link: Link;
  readonly upwards: boolean;
  /** The link in the other direction, which shares the line. */
  readonly back: Link | undefined;
  /** The upper one first. */
  readonly ends: readonly [End, End];
}

interface End {
  readonly node: string;
  readonly port?: Port;
}

/** `order` lists the nodes from the top down. */
export function routesOf(links: readonly Link[], frames: readonly Frame[], order: readonly string[]): Route[] {
  return links.flatMap((link, index) => {
    const back = links.find((other) => other !== link && other.from === link.to && other.to === link.from);
    return back && links.indexOf(back) < index ? [] : [{ ...routeOf(link, frames, order), back }];
  });
}

function routeOf(link: Link, frames: readonly Frame[], order: readonly string[]): Omit<Route, 'back'> {
  const frameAt = (id: string) => frames.find((frame) => frame.id === id || frame.has(id));
  const [from, to] = [link.from, link.to].map((id) => order.indexOf(frameAt(id)?.id ?? id)) as [number, number];
  const upwards = from > to;

  const endOf = (id: string, way: 'in' | 'out'): End => {
    const frame = frameAt(id);
    if (!frame) return { node: id };
    const otherIsAbove = (way === 'in') !== upwards;
    if (id === frame.id) return { node: id, port: frame.ownPort(otherIsAbove ? 'NORTH' : 'SOUTH') };
    return { node: frame.id, port: frame.portOf(id, way, from === to ? 'within' : otherIsAbove ? 'above' : 'below') };
  };
  const [start, end] = [endOf(link.from, 'out'), endOf(link.to, 'in')];
  return { link, upwards, ends: upwards ? [end, start] : [start, end] };
}
