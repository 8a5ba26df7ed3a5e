import type { CardSource, Face } from '@uhrwerk/engine';
import { createContext, type ReactNode, useState } from 'react';
import { CardFace } from './CardFace.tsx';
import styles from './Preview.module.css';

interface Shown {
  readonly face: Face;
  readonly cards: CardSource;
  readonly beside: DOMRect;
}

export const PreviewContext = createContext<(shown: Shown | null) => void>(() => {});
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
