import { Plus, Trash2 } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { CLOSE } from '../base/Dialog.tsx';
import { useTranslate } from '../base/locale.tsx';
import { useShell } from '../debugger/shell.ts';
import { FileButton } from '../pool/FileButton.tsx';
import styles from '../pool/pool.module.css';
import { describeNotes, msg } from '../text/index.ts';
import { DeckEditor } from './DeckEditor.tsx';
import { deckIn, droppedDecks, type FileProblem } from './deck-file.ts';
import { deckName, newDeck, removeDeck, type SavedDeck, saveDeck, useSavedDecks } from './saved-decks.ts';

const TEXT = {
  new: msg('New deck', 'Neues Deck'),
  open: msg('Open a decklist…', 'Deckliste öffnen …'),
  remove: msg('Delete this deck', 'Dieses Deck löschen'),
  removed: msg('{name} is deleted.', '{name} ist gelöscht.'),
  undo: msg('Undo', 'Rückgängig'),
  notKept: msg(
    'This browser stores nothing or is full, so the deck lasts only for this visit.',
    'Dieser Browser speichert nichts oder ist voll. Das Deck bleibt nur für diesen Besuch.',
  ),
};

/** The user's decks. Every change is stored as it is typed. */
export default function DecksTool() {
  const t = useTranslate();
  const { show, subject } = useShell();
  const { decks, isReady, isKept } = useSavedDecks();
  const [chosen, choose] = useState<SavedDeck | null>(null);
  const [blank, setBlank] = useState(newDeck);
  const [removed, setRemoved] = useState<SavedDeck | null>(null);
  const [refused, setRefused] = useState<readonly { file: string; kind: FileProblem }[]>([]);
  const deck = decks.find(({ id }) => id === chosen?.id) ?? chosen ?? decks.at(-1) ?? blank;

  const keep = useCallback((deck: SavedDeck) => {
    saveDeck(deck);
    choose(deck);
    setRemoved(null);
  }, []);
  const openFile = useCallback(
    async (file: File) => {
      const read = await deckIn(file);
      if (typeof read === 'string') setRefused((others) => [...others, { file: file.name, kind: read }]);
      else keep(read);
    },
    [keep],
  );
  // Each drop comes with a new subject.
  useEffect(() => {
    if (subject) for (const file of droppedDecks.splice(0)) void openFile(file);
  }, [subject, openFile]);

  function remove() {
    removeDeck(deck);
    setRemoved(deck);
    setBlank(newDeck());
    choose(null);
  }

  if (!isReady) return null;
  return (
    <>
      <div className={styles.row}>
        {decks.map((each, index) => (
          <Button key={each.id} aria-pressed={each.id === deck.id} onClick={() => choose(each)}>
            {deckName(t, each, index)}
          </Button>
        ))}
        {decks.includes(deck) && (
          <Button onClick={() => choose(newDeck())}>
            <Plus /> {t(TEXT.new)}
          </Button>
        )}
        <FileButton label={t(TEXT.open)} onFile={(file) => void openFile(file)} />
        {decks.includes(deck) && (
          <Button tone="quiet" aria-label={t(TEXT.remove)} title={t(TEXT.remove)} onClick={remove}>
            <Trash2 />
          </Button>
        )}
        {!isKept && <p role="alert">{t(TEXT.notKept)}</p>}
      </div>
      {refused.length > 0 && (
        <div className={styles.note}>
          <p role="alert">
            {refused.map(
              ({ file, kind }) => `${file}: ${describeNotes(t, [{ kind, line: 1, text: '' }])[0]?.message} `,
            )}
          </p>
          <Button onClick={() => setRefused([])}>{t(CLOSE)}</Button>
        </div>
      )}
      {removed && (
        <div className={styles.note}>
          <p role="status">{t(TEXT.removed, { name: deckName(t, removed, decks.length) })}</p>
          <Button onClick={() => keep(removed)}>{t(TEXT.undo)}</Button>
        </div>
      )}
      <DeckEditor key={deck.id} deck={deck} onChange={keep} onPlay={() => show('newGame', deck.id)} />
    </>
  );
}
