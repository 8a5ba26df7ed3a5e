import type { CardRecord, CardSource } from '@uhrwerk/engine';
import { Pencil, Play, Plus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { useShell } from '../debugger/shell.ts';
import { ActivityNote } from '../pool/ActivityNote.tsx';
import { CardSearch } from '../pool/CardSearch.tsx';
import { GetAllCards, Held } from '../pool/GetAllCards.tsx';
import styles from '../pool/pool.module.css';
import { useLibrary } from '../pool/useLibrary.ts';
import { msg } from '../text/index.ts';
import { CardReading } from './CardReading.tsx';
import { OwnCardForm } from './OwnCardForm.tsx';
import { BLANK, type Draft, draftOf } from './own-card.ts';
import { Pictures } from './Pictures.tsx';
import { Rulings } from './Rulings.tsx';
import { trialOf } from './trial.ts';

const TEXT = {
  find: msg('Find a card', 'Karte suchen'),
  type: msg('Type a card of your own', 'Eigene Karte eingeben'),
  own: msg('Your own cards:', 'Deine eigenen Karten:'),
  play: msg('Try it out', 'Ausprobieren'),
  change: msg('Change', 'Ändern'),
  remove: msg('Delete', 'Löschen'),
  removed: msg('{name} is deleted.', '{name} ist gelöscht.'),
  undo: msg('Undo', 'Rückgängig'),
  notKept: msg(
    'This browser stores nothing, so the card lasts only for this visit, and in links that have it.',
    'Dieser Browser speichert nichts. Die Karte bleibt nur für diesen Besuch und in Links, die sie enthalten.',
  ),
};

interface Editing {
  readonly draft: Draft;
  /** The name that the card had before. */
  readonly was?: string;
}

/** A half-typed card outlasts a stray tap beside the dialog. */
let unfinished: Editing | null = null;

/** Finds a card and shows how the engine reads it. Its subject is the name of a card of the game on the bench. */
export default function CardsTool() {
  const t = useTranslate();
  const { subject, session } = useShell();
  const { library, cards, own } = useLibrary();
  const [picked, pick] = useState<string | null>(null);
  const [editing, setEditing] = useState(subject ? null : unfinished);
  const [removed, setRemoved] = useState<CardRecord | null>(null);
  const [isUnkept, setUnkept] = useState(false);
  useEffect(() => {
    if (editing || !subject) unfinished = editing;
  }, [editing, subject]);

  async function keep(record: CardRecord, was = record.name) {
    await library.keepOwn(record).catch(() => setUnkept(true));
    if (was !== record.name) await library.removeOwn(was);
    unfinished = null;
    setEditing(null);
    setRemoved(null);
    pick(record.name);
  }
  function remove(record: CardRecord) {
    setRemoved(record);
    void library.removeOwn(record.name);
  }

  if (editing) {
    const isTaken = (name: string) => {
      const match = cards.find(name);
      return match.kind === 'found' ? match.card.name !== editing.was : match.kind === 'ambiguous';
    };
    return (
      <OwnCardForm
        draft={editing.draft}
        isTaken={isTaken}
        onChange={(draft) => setEditing({ ...editing, draft })}
        onKeep={(record) => void keep(record, editing.was)}
        onCancel={() => setEditing(null)}
      />
    );
  }
  const name = picked ?? subject;
  const mine = picked === null ? undefined : own.find((record) => record.name === picked);
  return (
    <>
      <CardSearch label={t(TEXT.find)} onPick={pick} />
      {isUnkept && <p role="alert">{t(TEXT.notKept)}</p>}
      {name && (
        <Found key={name} name={name} cards={picked === null ? session.cards : cards}>
          {mine && (
            <>
              <Button onClick={() => setEditing({ draft: draftOf(mine), was: name })}>
                <Pencil /> {t(TEXT.change)}
              </Button>
              <Button onClick={() => remove(mine)}>{t(TEXT.remove)}</Button>
            </>
          )}
        </Found>
      )}
      {removed && (
        <div className={styles.note}>
          <p role="status">{t(TEXT.removed, { name: removed.name })}</p>
          <Button onClick={() => void keep(removed)}>{t(TEXT.undo)}</Button>
        </div>
      )}
      {own.length > 0 && (
        <div className={styles.row}>
          {t(TEXT.own)}
          {own.map(({ name }) => (
            <Button key={name} aria-pressed={name === picked} onClick={() => pick(name)}>
              {name}
            </Button>
          ))}
        </div>
      )}
      <ActivityNote />
      <div className={styles.row}>
        <Held />
        <GetAllCards />
        <Button onClick={() => setEditing({ draft: BLANK })}>
          <Plus /> {t(TEXT.type)}
        </Button>
      </div>
    </>
  );
}

function Found({ name, cards, children }: { name: string; cards: CardSource; children: ReactNode }) {
  const t = useTranslate();
  const { open } = useShell();
  const { own } = useLibrary();
  const card = cards.get(name);
  const record = cards.record?.(name);
  if (!card) return null;
  const actions = (
    <>
      <Button tone="primary" onClick={() => open(trialOf(card, cards), cards)}>
        <Play /> {t(TEXT.play)}
      </Button>
      {children}
      {record && <Pictures record={record} />}
    </>
  );
  return (
    <CardReading card={card} cards={cards} actions={actions}>
      {!own.some((each) => each.name === name) && <Rulings name={name} />}
    </CardReading>
  );
}
