/** The edge of the screen at which a player sits. */
export type Edge = 'bottom' | 'left' | 'top' | 'right';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Place extends Box {
  readonly edge: Edge;
}

/** How far a thing is turned, clockwise in degrees, to be read from an edge. */
export const TURN: Record<Edge, number> = { bottom: 0, left: 90, top: 180, right: 270 };

/** How far a seat reaches toward the middle, as a share of the screen's shorter side. */
const DEPTH = 0.3;
/** The seats at the short ends grow up to this depth, as long as the others keep `ROOMY` for their width. */
const END_DEPTH = 0.44;
const ROOMY = 0.5;

/** Puts the seats along the edges, clockwise from the bottom, and mirrored left and right as people sit. */
export function layOut(count: number, width: number, height: number): { places: Place[]; hub: Box } {
  const isUpright = height >= width;
  const { bottom, side, top } = distribute(count, isUpright);
  const short = Math.min(width, height);
  const endDepth = (spare: number) => Math.max(DEPTH * short, Math.min(END_DEPTH * short, spare));
  const rowDepth = endDepth(isUpright ? (height - side * ROOMY * short) / (top > 0 ? 2 : 1) : 0);
  const sideDepth = endDepth(isUpright ? 0 : (width - Math.max(top, 2) * ROOMY * short) / 2);
  const [x, y] = [side > 0 ? sideDepth : 0, top > 0 ? rowDepth : 0];
  const hub = { left: x, top: y, width: width - 2 * x, height: height - y - rowDepth };

  // The corners go to those who would be more cramped without them.
  const rowsGetCorners = hub.width / Math.max(bottom, top) <= hub.height / side;
  const across = rowsGetCorners ? { left: 0, width } : hub;
  const along = rowsGetCorners ? hub : { top: 0, height };
  const row = (edge: Edge, seats: number, top: number): Place[] =>
    shares(seats, across.left, across.width).map(([left, width]) => ({ edge, left, top, width, height: rowDepth }));
  const column = (edge: Edge, left: number): Place[] =>
    shares(side, along.top, along.height).map(([top, height]) => ({ edge, left, top, width: sideDepth, height }));
  const places = [
    ...row('bottom', bottom, height - rowDepth).reverse(),
    ...column('left', 0).reverse(),
    ...row('top', top, 0),
    ...column('right', width - sideDepth),
  ];
  return { places, hub };
}

/** From the middle of one box to that of another, in degrees clockwise from the top. */
export const bearing = (from: Box, to: Box): number =>
  (Math.atan2(middleOf(to).x - middleOf(from).x, middleOf(from).y - middleOf(to).y) * 180) / Math.PI;

const middleOf = ({ left, top, width, height }: Box) => ({ x: left + width / 2, y: top + height / 2 });

/** The short ends take one player each, or two in a crowd. */
function distribute(count: number, isUpright: boolean) {
  const end = Math.min(count, count > 10 ? 2 : 1);
  if (isUpright) {
    const side = Math.max(0, Math.ceil(count / 2 - end));
    return { bottom: end, side, top: count - end - 2 * side };
  }
  const side = count > 2 ? end : 0;
  const bottom = Math.min(count, Math.max(1, Math.floor(count / 2 - side)));
  return { bottom, side, top: count - bottom - 2 * side };
}

const shares = (count: number, start: number, length: number): [start: number, length: number][] =>
  Array.from({ length: count }, (_, index) => [start + (index * length) / count, length / count]);
