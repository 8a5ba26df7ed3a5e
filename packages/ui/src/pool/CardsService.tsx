import { useEffect } from 'react';
import { useTranslate } from '../base/locale.tsx';
import { useShell } from '../debugger/shell.ts';
import { msg } from '../text/index.ts';
import { ActivityNote } from './ActivityNote.tsx';
import styles from './pool.module.css';
import { useDroppedFiles } from './useDroppedFiles.ts';
import { useLibrary } from './useLibrary.ts';

const NEWS = msg('News of the cards', 'Meldung zu den Karten');

/** Hands the library's cards to the page, and tells of downloads while no tool does. */
export default function CardsService() {
  const t = useTranslate();
  const { setCards, show } = useShell();
  const { library, cards, activity } = useLibrary();
  useEffect(() => void library.cards(), [library]);
  useEffect(() => setCards(cards), [setCards, cards]);
  useDroppedFiles(library, show);
  return (
    activity && (
      <section className={styles.banner} aria-label={t(NEWS)}>
        <ActivityNote />
      </section>
    )
  );
}
