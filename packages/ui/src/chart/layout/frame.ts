import type { Point, Rect } from '../diagram.ts';

const PADDING = 7;
const ROW_GAP = 10;
const GUTTER = 18;
const PORT_GAP = 16;
const MAX_ROWS = 9;
const TWO_COLUMN_BOX = 136;
export const BOX_HEIGHT = 26;

type Side = 'NORTH' | 'SOUTH' | 'WEST' | 'EAST';
type OtherEnd = 'above' | 'below' | 'within';

/** Where an arrow meets the frame, and where it meets the state within. */
export interface Port {
  readonly side: Side;
  readonly outer: Point;
  readonly inner: Point;
}

/**
 * The inside of a frame, from its top left corner. Its states stand in the chart's order in one column or two, so each
 * touches a side, where arrows reach it without crossing another state.
 */
export class Frame {
  readonly id: string;
  readonly members: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly #rows: number;
  readonly #boxWidth: number;
  readonly #ownPorts = { NORTH: 0, SOUTH: 0 };

  constructor(id: string, members: readonly string[], boxWidth: number) {
    const columns = members.length > MAX_ROWS ? 2 : 1;
    this.id = id;
    this.members = members;
    this.#rows = Math.ceil(members.length / columns);
    this.#boxWidth = columns === 1 ? boxWidth : TWO_COLUMN_BOX;
    this.width = 2 * PADDING + columns * (this.#boxWidth + GUTTER) - GUTTER;
    this.height = 2 * PADDING + this.#rows * (BOX_HEIGHT + ROW_GAP) - ROW_GAP;
  }

  has(id: string): boolean {
    return this.members.includes(id);
  }

  rectOf(id: string): Rect {
    const index = this.members.indexOf(id);
    return {
      x: PADDING + Math.floor(index / this.#rows) * (this.#boxWidth + GUTTER),
      y: PADDING + (index % this.#rows) * (BOX_HEIGHT + ROW_GAP),
      width: this.#boxWidth,
      height: BOX_HEIGHT,
    };
  }

  /** The line from a state to the next in order, which stays within the frame. `null` for any other pair. */
  stepBetween(from: string, to: string): Point[] | null {
    if (!this.has(from) || this.members[this.members.indexOf(from) + 1] !== to) return null;
    const [a, b] = [this.rectOf(from), this.rectOf(to)];
    if (a.x === b.x) return [midpointOf(a, 'SOUTH'), midpointOf(b, 'NORTH')];
    const [start, end] = [midpointOf(a, 'EAST'), midpointOf(b, 'WEST')];
    const x = start.x + GUTTER / 3;
    return [start, { x, y: start.y }, { x, y: end.y }, end];
  }

  /** A new port for an arrow that ends at the frame itself. */
  ownPort(side: 'NORTH' | 'SOUTH'): Port {
    const point = {
      x: this.width - 3 * PADDING - this.#ownPorts[side]++ * PORT_GAP,
      y: side === 'NORTH' ? 0 : this.height,
    };
    return { side, outer: point, inner: point };
  }

  /** Only the first state can be reached from the top, and only the last from the bottom. */
  portOf(id: string, way: 'in' | 'out', otherEnd: OtherEnd): Port {
    const side = this.#sideOf(id, otherEnd);
    const middle = midpointOf(this.rectOf(id), side);
    const offset = way === 'in' ? -5 : 5;
    if (side === 'NORTH' || side === 'SOUTH') {
      const x = middle.x + offset;
      return { side, inner: { x, y: middle.y }, outer: { x, y: side === 'NORTH' ? 0 : this.height } };
    }
    const y = middle.y + offset;
    return { side, inner: { x: middle.x, y }, outer: { x: side === 'WEST' ? 0 : this.width, y } };
  }

  #sideOf(id: string, otherEnd: OtherEnd): Side {
    if (otherEnd === 'above' && id === this.members[0]) return 'NORTH';
    if (otherEnd === 'below' && id === this.members.at(-1)) return 'SOUTH';
    if (this.#rows === this.members.length) return otherEnd === 'within' ? 'WEST' : 'EAST';
    return this.members.indexOf(id) < this.#rows ? 'WEST' : 'EAST';
  }
}

function midpointOf({ x, y, width, height }: Rect, side: Side): Point {
  if (side === 'NORTH' || side === 'SOUTH') return { x: x + width / 2, y: side === 'NORTH' ? y : y + height };
  return { x: side === 'WEST' ? x : x + width, y: y + height / 2 };
}
