import type { GraphEdge } from './graph.ts';

/** A chart, summarised and laid out. Its units are pixels at a font size of 12. */
export interface Diagram {
  readonly width: number;
  readonly height: number;
  /** Each surrounds states that have edges in common. An arrow at a frame holds for every state within. */
  readonly frames: readonly Rect[];
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Rect {
  /** A door stands for another chart, or for `ANY_STATE`. A chart may have one on the way in and one on the way out. */
  readonly kind: 'state' | 'door';
  readonly id: string;
  /** Set if there is room to show it. */
  readonly rule: string | null;
}

export interface Arrow {
  /** The corners of a line that runs only along the axes. */
  readonly points: readonly Point[];
  readonly edges: readonly GraphEdge[];
}

/** Its border counts. */
export const contains = ({ x, y, width, height }: Rect, point: Point): boolean =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;

export const segmentsOf = (points: readonly Point[]): [Point, Point][] =>
  points.slice(1).map((to, index) => [points[index] as Point, to]);

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
