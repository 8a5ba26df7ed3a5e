import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import type { Session } from '../session/session.ts';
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
export function Transport({ session, cursor, depth }: { session: Session; cursor: Cursor; depth: Depth }) {
  const t = useTranslate();
  useArrowKeys(session, depth);
  const { timeline, isAtTip } = session;
  const isAtStart = cursor.move === timeline.root;
  return (
    <div className={styles.transport}>
      <Button aria-label={t(TEXT.start)} disabled={isAtStart} onClick={() => session.goTo(endOf(timeline.root))}>
        <ChevronFirst />
      </Button>
      <Button aria-label={t(TEXT.back)} title="←" disabled={isAtStart} onClick={() => session.step(-1, depth)}>
        <ChevronLeft />
      </Button>
      <Button
        tone={isAtTip ? 'plain' : 'primary'}
        className={styles.next}
        title="→"
        disabled={isAtTip}
        onClick={() => session.step(1, depth)}
      >
        {t(TEXT.next)} <ChevronRight />
      </Button>
      <Button aria-label={t(TEXT.end)} disabled={isAtTip} onClick={() => session.goTo(endOf(timeline.tip))}>
        <ChevronLast />
      </Button>
    </div>
  );
}

function useArrowKeys(session: Session, depth: Depth): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const direction = event.key === 'ArrowRight' ? 1 : event.key === 'ArrowLeft' ? -1 : 0;
      // A radio button keeps the keyboard's focus after a click, and has the up and down keys for itself.
      const hasOwnUse = (event.target as Element).closest('dialog, select, textarea, input:not([type="radio"])');
      if (direction === 0 || hasOwnUse || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      session.step(direction, depth);
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, [session, depth]);
}
