import { type Coverage, coverage } from '@uhrwerk/oracle';
import { columns, print, printJson, UsageError } from '../terminal.ts';
import { type CardOptions, NO_POOL, poolOf } from './load.ts';

interface CoverageOptions extends CardOptions {
  readonly top: number;
  readonly json?: boolean;
}

export async function showCoverage(options: CoverageOptions): Promise<void> {
  const pool = await poolOf(options);
  if (!pool) throw new UsageError(NO_POOL);
  const { all, pauper, unread } = coverage(pool.records());
  const commonest = unread.slice(0, options.top);
  if (options.json) return printJson({ all, pauper, unread: commonest });

  const shareRow = (label: string, { total, automated }: Coverage['all']) => {
    const share = total > 0 ? `${((100 * automated) / total).toFixed(1)}%` : '';
    return [label, String(total), String(automated), share];
  };
  print(columns([['', 'Cards', 'Automated', 'Share'], shareRow('All', all), shareRow('Pauper', pauper)]));
  if (commonest.length === 0) return;
  const rows = commonest.map((row) => [
    row.phrase,
    row.subject,
    row.example,
    row.cards.toFixed(0),
    row.pauper.toFixed(0),
  ]);
  print(`\n${columns([['Reading stops at', 'In', 'Example', 'Cards', 'Pauper'], ...rows], 3)}`);
}
