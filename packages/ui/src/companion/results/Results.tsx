import { standingsOf } from '@uhrwerk/engine/paper';
import { Check, Copy, Sheet } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { msg } from '../../text/index.ts';
import formStyles from '../form/form.module.css';
import { download } from '../saving/download.ts';
import { useTable } from '../table.ts';
import { PointsChart } from './PointsChart.tsx';
import styles from './Results.module.css';
import { csvReport, HEADINGS, scoresOf, textReport } from './report.ts';

export const STANDINGS = msg('Standings', 'Rangliste');

const TEXT = {
  copy: msg('Copy the report', 'Bericht kopieren'),
  copied: msg('Copied', 'Kopiert'),
  byHand: msg(
    'The browser did not allow that. Copy it from here:',
    'Der Browser lässt das nicht zu. Kopiere ihn von hier:',
  ),
  csv: msg('Save as CSV', 'Als CSV speichern'),
};

/** The standings of both tables, how they came about, and the report. */
export function Results() {
  const { view, voice } = useTable();
  const { t, name } = voice;
  const [copying, setCopying] = useState<'done' | 'denied' | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(textReport(voice, view));
      setCopying('done');
    } catch {
      setCopying('denied');
    }
  };
  const standings = standingsOf(view.tables);
  const scores = scoresOf(view);
  return (
    <>
      <table className={styles.standings} aria-label={t(STANDINGS)}>
        <thead>
          <tr>
            {(['place', 'player', ...scores] as const).map((column) => (
              <th key={column} scope="col">
                {t(HEADINGS[column])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((standing) => (
            <tr key={standing.player} data-wins={view.tables[0]?.result?.winners.includes(standing.player)}>
              <td>{standing.place}</td>
              <th scope="row">{name(standing.player)}</th>
              {scores.map((score) => (
                <td key={score} data-score={score}>
                  {standing[score]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <PointsChart />
      <div className={formStyles.actions}>
        <Button onClick={() => void copy()}>
          {copying === 'done' ? <Check /> : <Copy />} {t(copying === 'done' ? TEXT.copied : TEXT.copy)}
        </Button>
        <Button onClick={() => download(view.plan, 'csv', csvReport(voice, view), 'text/csv')}>
          <Sheet /> {t(TEXT.csv)}
        </Button>
      </div>
      {copying === 'denied' && (
        <label className={styles.byHand}>
          {t(TEXT.byHand)}
          <textarea readOnly rows={standings.length + 4} value={textReport(voice, view)} />
        </label>
      )}
    </>
  );
}
