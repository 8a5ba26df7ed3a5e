/** From the outside in. */
export const CHART_NAMES = ['table', 'seat', 'turn', 'resolution', 'casting'] as const;
export type ChartName = (typeof CHART_NAMES)[number];

/** The source of an edge that leaves every state of its chart. */
export const ANY_STATE = '*';

/** Names a state (`casting.cost`), another chart (`turn`) or `ANY_STATE`. */
export type Label = (id: string) => string;

export const isChartName = (name: string): name is ChartName => CHART_NAMES.some((known) => known === name);

/** The chart that a position such as `casting.cost` lies in. */
export function chartOf(position: string): ChartName | null {
  const [name = ''] = position.split('.');
  return isChartName(name) ? name : null;
}
