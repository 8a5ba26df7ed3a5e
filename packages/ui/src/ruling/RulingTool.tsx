import { useMemo, useState } from 'react';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { useShell } from '../debugger/shell.ts';
import { wordsOf } from '../gallery/words.ts';
import type { Session } from '../session/session.ts';
import { type Move, microstepAt } from '../session/timeline.ts';
import { CopyButton } from '../share/CopyButton.tsx';
import { LOCALES, msg } from '../text/index.ts';
import styles from './Ruling.module.css';
import { RULING } from './RulingButton.tsx';
import { rulingOf } from './ruling.ts';

const TEXT = {
  extent: msg('How much', 'Wie viel'),
  action: msg('This action', 'Diese Aktion'),
  turn: msg('This turn', 'Dieser Zug'),
  all: msg('Everything', 'Alles'),
  language: msg('Language of the text', 'Sprache des Textes'),
  copy: msg('Copy the text', 'Text kopieren'),
};

const EXTENTS = ['action', 'turn', 'all'] as const;
type Extent = (typeof EXTENTS)[number];

/** No chat takes the text of more moves than this. */
const MOST_MOVES = 2_000;

export default function RulingTool() {
  const t = useTranslate();
  const { session } = useShell();
  const [locale, setLocale] = useState(useLocale());
  const extents = EXTENTS.filter((each) => each !== 'all' || session.timeline.line.length <= MOST_MOVES);
  const [extent, setExtent] = useState<Extent>(session.isWholeGame || !extents.includes('all') ? 'turn' : 'all');
  const text = useMemo(() => {
    const { timeline, match, scenario } = session;
    return rulingOf(
      { timeline, game: match.table(), locale },
      movesOf(session, extent),
      wordsOf(locale, scenario).title,
    );
  }, [session, extent, locale]);
  return (
    <>
      <div className={styles.options}>
        <Segmented
          label={t(TEXT.extent)}
          value={extent}
          options={extents.map((each) => [each, t(TEXT[each])])}
          onChange={setExtent}
        />
        <Segmented
          label={t(TEXT.language)}
          value={locale}
          options={LOCALES.map((each) => [each, each === 'en' ? 'English' : 'Deutsch'])}
          onChange={setLocale}
        />
      </div>
      <textarea className={styles.text} aria-label={t(RULING)} lang={locale} value={text} readOnly />
      <CopyButton text={text} label={t(TEXT.copy)} tone="primary" />
    </>
  );
}

function movesOf({ timeline, view }: Session, extent: Extent): readonly Move[] {
  const { cursor, table } = view();
  if (extent === 'action') return timeline.actionAt(Math.max(1, cursor.move.action));
  const { number } = microstepAt(cursor).state.turn;
  const isInTurn = ({ action }: Move) => {
    const first = timeline.line[action];
    return first?.table === table && first.before[table]?.state.turn.number === number;
  };
  const moves = extent === 'all' ? timeline.line.slice(1) : timeline.line.slice(1).filter(isInTurn);
  return moves.length > 0 ? moves : timeline.actionAt(cursor.move.action);
}
