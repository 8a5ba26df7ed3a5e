import { readScenario } from '@uhrwerk/scenario/read';
import type { Failure, Scenario } from '@uhrwerk/scenario/run';
import { writeScenario, writeValue } from '@uhrwerk/scenario/write';
import { Pencil } from 'lucide-react';
import { useMemo } from 'react';
import { Button } from '../base/Button.tsx';
import { useScene } from '../base/scene.tsx';
import { useShell } from '../debugger/shell.ts';
import { LINE } from '../editor/analysis.ts';
import { typedTexts } from '../storage/open.ts';
import { fileMessage } from '../text/file-messages.ts';
import { describeRefusal, msg, voiceOf } from '../text/index.ts';
import styles from './Export.module.css';

const TEXT = {
  stops: msg('The script stops here.', 'Hier endet das Skript.'),
  expected: msg('Expected', 'Erwartet'),
  actual: msg('Actual', 'Tatsächlich'),
  edit: msg('Edit the scenario', 'Szenario bearbeiten'),
};

/** A link holds no text, and so no line numbers that the file behind it would have. */
function excerptOf(scenario: Scenario, { path }: Failure) {
  const text = typedTexts.get(scenario) ?? writeScenario(scenario);
  const reading = readScenario(text);
  const line = reading.ok ? reading.lineOf(path) : 1;
  const first = Math.max(line - 3, reading.ok ? reading.lineOf(path.slice(0, path[0] === 'script' ? 2 : 3)) : 1);
  const lines = text.split('\n').slice(first - 1, line);
  return {
    line,
    isNumbered: typedTexts.has(scenario),
    lines: lines.map((text, index) => ({ text, number: first + index })),
  };
}

/** Where the script on the bench has stopped, and why. */
export default function FailureNote({ failure }: { failure: Failure }) {
  const { session, show } = useShell();
  const { t, locale } = useScene().voice;
  const { line, lines, isNumbered } = useMemo(() => excerptOf(session.scenario, failure), [session, failure]);
  const { message, refusal, expected, actual } = failure;
  const reason = useMemo(() => {
    const moment = session.timeline.line
      .findLast((move) => move.refusal === refusal)
      ?.trace.find((step) => step.refusal);
    const voice = voiceOf(locale, { state: moment?.state ?? session.match.state, cards: session.cards });
    return refusal && `${describeRefusal(voice, refusal)}${refusal.rule && ` (${refusal.rule})`}`;
  }, [session, refusal, locale]);
  return (
    <div role="alert" className={styles.failure}>
      <header>
        <p>
          <b>{isNumbered ? t(LINE, { line }) : t(TEXT.stops)}</b> {fileMessage(locale, message)} {reason}
        </p>
        <Button tone="quiet" aria-label={t(TEXT.edit)} onClick={() => show('edit')}>
          <Pencil />
        </Button>
      </header>
      <ol>
        {lines.map(({ text, number }) => (
          <li key={number} aria-current={number === line}>
            {text}
          </li>
        ))}
      </ol>
      {expected !== undefined && (
        <dl>
          <dt>{t(TEXT.expected)}</dt>
          <dd>{writeValue(expected)}</dd>
          <dt>{t(TEXT.actual)}</dt>
          <dd>{writeValue(actual)}</dd>
        </dl>
      )}
    </div>
  );
}
