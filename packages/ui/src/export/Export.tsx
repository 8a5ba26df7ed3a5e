import type { CardSource } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { Bug, CircleCheck, CircleX, Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { LINE, useAnalysis } from '../editor/analysis.ts';
import { CopyButton } from '../share/CopyButton.tsx';
import { downloadText } from '../storage/download.ts';
import { DOWNLOAD } from '../storage/NoticeBar.tsx';
import { msg } from '../text/index.ts';
import styles from './Export.module.css';
import { type Row, shown, testOf, testText } from './test-file.ts';

const TEXT = {
  about: msg(
    'Tick what the test should check. Correct a wrong value, and the test fails until the bug is fixed.',
    'Hake an, was der Test prüfen soll. Korrigierst du einen falschen Wert, scheitert er, bis der Fehler behoben ist.',
  ),
  expected: msg('Expected: {label}', 'Erwartet: {label}'),
  actual: msg('actual: {value}', 'tatsächlich: {value}'),
  unchanged: msg('Show {count} that did not change', '{count} unveränderte zeigen'),
  file: msg('The file', 'Die Datei'),
  passes: msg('The test passes.', 'Der Test besteht.'),
  fails: msg('The test fails.', 'Der Test scheitert.'),
  copy: msg('Copy', 'Kopieren'),
  open: msg('Open it here', 'Hier öffnen'),
};

interface Props {
  game: Scenario;
  cards: CardSource;
  onOpen: (text: string) => void;
  /** Stands above the checks. */
  children?: ReactNode;
}

export function Export({ game, cards, onOpen, children }: Props) {
  const t = useTranslate();
  const { base, rows: offered } = useMemo(() => testOf(game, cards), [game, cards]);
  const [edits, setEdits] = useState<ReadonlyMap<Row, Row>>(new Map());
  const [showsAll, setShowsAll] = useState(false);
  const text = useMemo(
    () =>
      testText(
        base,
        offered.map((row) => edits.get(row) ?? row),
      ),
    [base, offered, edits],
  );
  const { finding, isStale } = useAnalysis(text, cards, 'test');
  const { news = [], others = [] } = Object.groupBy(offered, ({ isNews }) => (isNews ? 'news' : 'others'));
  return (
    <div className={styles.export} data-fills>
      <div className={styles.sides}>
        <div className={styles.checks}>
          <p>{t(TEXT.about)}</p>
          {children}
          <ul>
            {[...news, ...(showsAll ? others : [])].map((row) => (
              <CheckRow
                key={`${row.entry} ${row.label}`}
                row={edits.get(row) ?? row}
                onChange={(edited) => setEdits(new Map(edits).set(row, edited))}
              />
            ))}
          </ul>
          <Button aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {t(TEXT.unchanged, { count: others.length })}
          </Button>
        </div>
        <textarea readOnly aria-label={t(TEXT.file)} value={text} />
      </div>
      <footer>
        <p role="status" data-fails={finding !== null}>
          {!isStale && (
            <>
              {finding ? <CircleX /> : <CircleCheck />} <b>{t(finding ? TEXT.fails : TEXT.passes)}</b>{' '}
              {finding && `${t(LINE, { line: finding.line })} ${finding.message}`}
            </>
          )}
        </p>
        <Button onClick={() => onOpen(text)}>
          <Bug /> {t(TEXT.open)}
        </Button>
        <CopyButton text={text} label={t(TEXT.copy)} />
        <Button tone="primary" onClick={() => downloadText(text, game.title)}>
          <Download /> {t(DOWNLOAD)}
        </Button>
      </footer>
    </div>
  );
}

function CheckRow({ row, onChange }: { row: Row; onChange: (row: Row) => void }) {
  const t = useTranslate();
  const { label, isTicked, typed, value } = row;
  return (
    <li>
      <label>
        <input type="checkbox" checked={isTicked} onChange={() => onChange({ ...row, isTicked: !isTicked })} />
        {label}
      </label>
      <input
        aria-label={t(TEXT.expected, { label })}
        value={typed}
        spellCheck={false}
        autoCapitalize="none"
        onChange={({ target }) => onChange({ ...row, typed: target.value, isTicked: true })}
      />
      {typed !== shown(value) && <small>{t(TEXT.actual, { value: shown(value) })}</small>}
    </li>
  );
}
