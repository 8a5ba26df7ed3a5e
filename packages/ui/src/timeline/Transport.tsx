import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { useKeys } from '../base/useKeys.ts';
import type { Replay } from '../session/replay.ts';
import type { Depth } from '../session/stops.ts';
import { type Cursor, endOf } from '../session/timeline.ts';
import { msg } from '../text/index.ts';
import styles from './Transport.module.css';

const TEXT = {
  start: msg('To the start', 'Zum Anfang'),
  back: msg('Step back', 'Schritt zurück'),
  next: msg('Next', 'Weiter'),
  end: msg('To the end', 'Zum Ende'),
};

/** The stepping buttons. The arrow keys do the same. */
export function Transport({ replay, cursor, depth }: { replay: Replay; cursor: Cursor; depth: Depth }) {
  const t = useTranslate();
  useKeys({ ArrowLeft: () => replay.step(-1, depth), ArrowRight: () => replay.step(1, depth) });
  const { timeline, isAtTip } = replay;
  const isAtStart = cursor.move === timeline.root;
  return (
    <div className={styles.transport}>
      <Button aria-label={t(TEXT.start)} disabled={isAtStart} onClick={() => replay.goTo(endOf(timeline.root))}>
        <ChevronFirst />
      </Button>
      <Button aria-label={t(TEXT.back)} title="←" disabled={isAtStart} onClick={() => replay.step(-1, depth)}>
        <ChevronLeft />
      </Button>
      <Button
        tone={isAtTip ? 'plain' : 'primary'}
        className={styles.next}
        title="→"
        disabled={isAtTip}
        onClick={() => replay.step(1, depth)}
      >
        {t(TEXT.next)} <ChevronRight />
      </Button>
      <Button aria-label={t(TEXT.end)} disabled={isAtTip} onClick={() => replay.goTo(endOf(timeline.tip))}>
        <ChevronLast />
      </Button>
    </div>
  );
}
