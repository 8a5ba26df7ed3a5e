import type { Entry, TableState } from '@uhrwerk/engine/paper';
import { useState } from 'react';
import { msg, voiceOf } from '../../text/index.ts';
import { timeOfDay } from '../closing.ts';
import formStyles from '../form/form.module.css';
import { describeStep } from '../narration.ts';
import { useTable } from '../table.ts';
import { Sheet } from './Sheet.tsx';
import styles from './sheets.module.css';

export const LOG = msg('Log', 'Protokoll');

const TEXT = {
  how: msg(
    'Tap a line to go to the moment after it. What you undo stays here, struck out, until you play on.',
    'Tippe auf eine Zeile, um zum Moment danach zu gehen. Zurückgenommenes bleibt durchgestrichen stehen, bis ihr weiterspielt.',
  ),
  table: msg('Table {n}', 'Tisch {n}'),
  earlier: msg('Show earlier', 'Frühere zeigen'),
  begins: msg('The game begins.', 'Das Spiel beginnt.'),
};

const PAGE = 100;

/** The latest comes first. */
export function LogSheet() {
  const { game, view, voice, show } = useTable();
  const { t } = voice;
  const { steps, done } = game.evening;
  const [shown, setShown] = useState(PAGE);
  const first = Math.max(0, steps.length - shown);
  const line = (count: number, at: string, text: string, entry?: Entry) => (
    <li key={count} aria-current={count === done}>
      <time>{timeOfDay(at)}</time>
      <button
        type="button"
        data-do={entry?.do}
        onClick={() => {
          game.goTo(count);
          show(null);
        }}
      >
        {count > done ? <s>{text}</s> : text}
      </button>
      {entry && view.tables.length > 1 && <small>{t(TEXT.table, { n: entry.table })}</small>}
    </li>
  );
  // It must know a latecomer whose coming has been undone.
  const narrator = voiceOf(voice.locale, { state: game.evening.lastTables[0] as TableState });
  const lines = steps
    .slice(first)
    .map((step, index) => line(first + index + 1, step.entry.at, describeStep(narrator, step), step.entry));
  return (
    <Sheet title={LOG}>
      <p className={formStyles.hint}>{t(TEXT.how)}</p>
      <ol className={styles.log}>
        {lines.reverse()}
        {first > 0 && (
          <li>
            <button type="button" data-more onClick={() => setShown(shown + 5 * PAGE)}>
              {t(TEXT.earlier)}
            </button>
          </li>
        )}
        {line(0, view.plan.startedAt, t(TEXT.begins))}
      </ol>
    </Sheet>
  );
}
