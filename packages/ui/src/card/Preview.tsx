import type { CardSource, Face } from '@uhrwerk/engine';
import { createContext, type ReactNode, type SyntheticEvent, useContext, useState } from 'react';
import { CardFace } from './CardFace.tsx';
import styles from './Preview.module.css';

interface Shown {
  readonly face: Face;
  readonly cards: CardSource;
  readonly beside: DOMRect;
}

const PreviewContext = createContext<(shown: Shown | null) => void>(() => {});
const CARD = { width: 250, height: 380, gap: 10 };

/** Shows the full card beside a small one that is hovered, focused by keyboard or pressed for long. */
export function PreviewProvider({ children }: { children: ReactNode }) {
  const [shown, show] = useState<Shown | null>(null);
  return (
    <PreviewContext value={show}>
      <div className={styles.reach} onPointerDownCapture={() => show(null)} onKeyDownCapture={() => show(null)}>
        {children}
      </div>
      {shown && (
        <aside className={styles.preview} style={placeBeside(shown.beside)} aria-label={shown.face.name}>
          <CardFace face={shown.face} cards={shown.cards} full />
        </aside>
      )}
    </PreviewContext>
  );
}

function placeBeside({ left, right, top }: DOMRect) {
  const fitsRight = right + CARD.gap + CARD.width < window.innerWidth;
  return {
    left: Math.max(CARD.gap, fitsRight ? right + CARD.gap : left - CARD.gap - CARD.width),
    top: Math.max(CARD.gap, Math.min(top - CARD.height / 2, window.innerHeight - CARD.height - CARD.gap)),
  };
}

/** The handlers for an element that stands for this face. */
export function usePreview(face: Face | null, cards: CardSource) {
  const show = useContext(PreviewContext);
  const open = ({ currentTarget }: SyntheticEvent) =>
    show(face && { face, cards, beside: currentTarget.getBoundingClientRect() });
  const close = () => show(null);
  return {
    onPointerEnter: (event: SyntheticEvent & { pointerType: string }) => event.pointerType === 'mouse' && open(event),
    onPointerLeave: (event: { pointerType: string }) => event.pointerType === 'mouse' && close(),
    onFocus: (event: SyntheticEvent) => event.currentTarget.matches(':focus-visible') && open(event),
    onBlur: close,
    onContextMenu: (event: SyntheticEvent) => {
      event.preventDefault();
      open(event);
    },
  };
}
