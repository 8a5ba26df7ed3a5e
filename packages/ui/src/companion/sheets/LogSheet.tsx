import { useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { msg } from '../../text/index.ts';
import { timeOfDay } from '../closing.ts';
import formStyles from '../form/form.module.css';
import { describeStep } from '../narration.ts';
import { useTable } from '../table.ts';
import { Sheet } from './Sheet.tsx';
import styles from './sheets.module.css';

export const LOG = msg('Log', 'Protokoll');

const TEXT = {
  how: msg(
    'The latest comes first. Tap a line to undo it and all that followed. You can redo it.',
    'Das Neueste steht oben. Tippe auf eine Zeile, um sie und alles danach zurückzunehmen. Du kannst es wiederholen.',
  ),
  table: msg('Table {n}', 'Tisch {n}'),
  earlier: msg('Show earlier', 'Frühere zeigen'),
  begins: msg('The game begins.', 'Das Spiel beginnt.'),
};

const PAGE = 100;

export function LogSheet() {
  const { game, view, voice, show } = useTable();
  const { t } = voice;
  const [shown, setShown] = useState(PAGE);
  const first = Math.max(0, view.steps.length - shown);
  const undoFrom = (index: number) => {
    game.goTo(index);
    show(null);
  };
  const lines = view.steps.slice(first).map((step, index) => ({ step, index: first + index }));
  return (
    <Sheet title={LOG}>
      <p className={formStyles.hint}>{t(TEXT.how)}</p>
      <ol className={styles.log}>
        {lines.reverse().map(({ step, index }) => (
          <li key={index}>
            <time>{timeOfDay(step.entry.at)}</time>
            <button type="button" data-do={step.entry.do} onClick={() => undoFrom(index)}>
              {describeStep(voice, step)}
            </button>
            {view.tables.length > 1 && <small>{t(TEXT.table, { n: step.entry.table })}</small>}
          </li>
        ))}
        {first === 0 && (
          <li>
            <time>{timeOfDay(view.plan.startedAt)}</time> {t(TEXT.begins)}
          </li>
        )}
      </ol>
      {first > 0 && <Button onClick={() => setShown(shown + 5 * PAGE)}>{t(TEXT.earlier)}</Button>}
    </Sheet>
  );
}
