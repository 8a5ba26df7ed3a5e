import { type Arrow, type Box, contains, type Diagram } from '../chart/diagram.ts';
import type { GraphEdge } from '../chart/graph.ts';
import { ANY_STATE, type ChartName, chartOf } from '../chart/names.ts';

/** What a game's way through the machine lights up in one chart. */
export interface Path {
  /** While the game is in another chart, the door that it left by. */
  readonly current: Box | undefined;
  readonly last: Arrow | undefined;
  readonly taken: ReadonlySet<Arrow>;
}

export function pathThrough(chart: ChartName, { boxes, arrows }: Diagram, positions: readonly string[]): Path {
  const taken = positions.flatMap((to, index) => {
    const from = positions[index - 1];
    if (from === undefined || from === to) return [];
    const leaving = (source: string | null) => (edge: GraphEdge) => edge.from === source && edge.to === to;
    // As in the machine, a state's own edges come before those of its chart.
    const [arrow] = [from, chartOf(from) === chart ? ANY_STATE : chartOf(from)].flatMap((source) =>
      arrows.filter(({ edges }) => edges.some(leaving(source))),
    );
    return arrow ? [arrow] : [];
  });
  const position = positions.at(-1) ?? '';
  const last = taken.at(-1);
  const leftBy = last?.points.at(-1);
  const isExit = (box: Box) => box.id === chartOf(position) && leftBy !== undefined && contains(box, leftBy);
  // Whatever the table waits for happens within a turn.
  const isTurn = (box: Box) => chart === 'table' && box.id === 'turn' && position !== '';
  const current = boxes.find(({ id }) => id === position) ?? boxes.find(isExit) ?? boxes.find(isTurn);
  return { current, last, taken: new Set(taken) };
}
