import type { CardSource } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { rewriteScenario, writeScenario } from '@uhrwerk/scenario/write';
import { FilePlus, Mountain, Play, TriangleAlert, Undo2 } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { Builder } from '../builder/Builder.tsx';
import { BLANK } from '../builder/entries.ts';
import { withEnoughLands } from '../builder/lands.ts';
import { msg } from '../text/index.ts';
import { LINE, useAnalysis } from './analysis.ts';
import styles from './Editor.module.css';

const TextEditor = lazy(() => import('./TextEditor.tsx'));

const TEXT = {
  view: msg('View', 'Ansicht'),
  cards: msg('Cards', 'Karten'),
  text: msg('Text', 'Text'),
  undo: msg('Undo', 'Rückgängig'),
  blank: msg('Start blank', 'Leer beginnen'),
  lands: msg('Enough lands', 'Genug Länder'),
  play: msg('Play', 'Spielen'),
};

interface Props {
  text: string;
  cards: CardSource;
  onChange: (text: string) => void;
  onPlay: (scenario: Scenario) => void;
}

/** The builder and the text, side by side. The text is the one state that both show. */
export function Editor({ text, cards: known, onChange, onPlay }: Props) {
  const t = useTranslate();
  const { scenario, cards, finding } = useAnalysis(text, known, 'bench');
  const [view, setView] = useState<'cards' | 'text'>(scenario ? 'cards' : 'text');
  const [earlier, setEarlier] = useState<readonly string[]>([]);
  const [lastGood, setLastGood] = useState(scenario ?? BLANK);
  if (scenario && scenario !== lastGood) setLastGood(scenario);

  function replace(next: string) {
    if (next === text) return;
    setEarlier([...earlier, text]);
    onChange(next);
  }
  const build = (next: Scenario) => replace(rewriteScenario(text, lastGood, next));
  function undo() {
    onChange(earlier.at(-1) ?? text);
    setEarlier(earlier.slice(0, -1));
  }
  function type(typed: string) {
    // From here on the text editor's own history goes back.
    setEarlier([]);
    onChange(typed);
  }

  return (
    <div className={styles.editor} data-view={view} data-fills>
      <div className={styles.bar}>
        <Segmented
          label={t(TEXT.view)}
          value={view}
          options={(['cards', 'text'] as const).map((each) => [each, t(TEXT[each])])}
          onChange={setView}
        />
        <Button tone="quiet" onClick={() => replace(writeScenario(BLANK))}>
          <FilePlus /> {t(TEXT.blank)}
        </Button>
        <Button
          tone="quiet"
          aria-label={t(TEXT.undo)}
          title={t(TEXT.undo)}
          disabled={earlier.length === 0}
          onClick={undo}
        >
          <Undo2 />
        </Button>
      </div>
      <div className={styles.cards} inert={!scenario}>
        <Builder scenario={lastGood} cards={cards} onChange={build} />
      </div>
      <Suspense fallback={<div className={styles.text} />}>
        <TextEditor text={text} finding={finding} cards={cards} scenario={lastGood} onChange={type} />
      </Suspense>
      <div className={styles.foot}>
        <p role="status" data-severity={finding?.severity}>
          {finding && (
            <>
              <TriangleAlert /> <b>{t(LINE, { line: finding.line })}</b> {finding.message}
            </>
          )}
        </p>
        <Button disabled={!scenario} onClick={() => build(withEnoughLands(lastGood, cards))}>
          <Mountain /> {t(TEXT.lands)}
        </Button>
        <Button tone="primary" disabled={finding?.severity === 'error'} onClick={() => onPlay(lastGood)}>
          <Play /> {t(TEXT.play)}
        </Button>
      </div>
    </div>
  );
}
