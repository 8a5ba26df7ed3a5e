// ELK is half a megabyte, so the charts are laid out here, at build time, and never in the page or the command line.
/// <reference types="node" />
import { writeFileSync } from 'node:fs';
import { graphOf } from '../graph.ts';
import { CHART_NAMES } from '../names.ts';
import { layOut } from './best.ts';

const diagrams = Object.fromEntries(
  await Promise.all(CHART_NAMES.map(async (name) => [name, await layOut(graphOf(name))])),
);
const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Math.round(value * 2) / 2 : value);

const source = `import type { Diagram } from './diagram.ts';
import type { ChartName } from './names.ts';

export const DIAGRAMS: Readonly<Record<ChartName, Diagram>> = ${JSON.stringify(diagrams, rounded)};
`;

writeFileSync(new URL('../diagrams.generated.ts', import.meta.url), source);
