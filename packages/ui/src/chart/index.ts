export { CHART_FORMATS, type ChartFormat, exportChart } from './export.ts';
export { type Graph, type GraphEdge, type GraphState, graphOf } from './graph.ts';
export { ANY_STATE, CHART_NAMES, type ChartName, chartOf, isChartName, type Label } from './names.ts';
