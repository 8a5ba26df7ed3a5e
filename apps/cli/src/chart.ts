import { type CHART_FORMATS, CHART_NAMES, exportChart, isChartName } from '@uhrwerk/ui/chart';
import { print, UsageError } from './terminal.ts';

export function chart(name: string, { format }: { readonly format: (typeof CHART_FORMATS)[number] }): void {
  if (!isChartName(name)) throw new UsageError(`No chart is named "${name}". There are ${CHART_NAMES.join(', ')}.`);
  print(exportChart(name, format).trimEnd());
}
