import { checkDeck, readDeck } from '@uhrwerk/oracle/decks';
import { Play } from 'lucide-react';
import { useDeferredValue, useMemo, useRef, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { Dialog } from '../base/Dialog.tsx';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { CardReading } from '../card-reading/CardReading.tsx';
import { Rulings } from '../card-reading/Rulings.tsx';
import { GetAllCards } from '../pool/GetAllCards.tsx';
import pool from '../pool/pool.module.css';
import { useAsking } from '../pool/useAsking.ts';
import { useLibrary } from '../pool/useLibrary.ts';
import { cardName, msg } from '../text/index.ts';
import styles from './DeckEditor.module.css';
import { DeckReport } from './DeckReport.tsx';
import { playableCards } from './playable.ts';
import type { SavedDeck } from './saved-decks.ts';

const TEXT = {
  name: msg('Name of the deck', 'Name des Decks'),
  list: msg('Decklist', 'Deckliste'),
  example: msg('4 Lightning Bolt\n20 Mountain', '4 Blitzschlag\n20 Gebirge'),
  formats: msg(
    'Paste a list, or open a file: plain text, Arena, MTGO, Moxfield, Archidekt, CSV, Cockatrice, Forge, XMage or Apprentice. Names may be English or German.',
    'Füge eine Liste ein oder öffne eine Datei: Text, Arena, MTGO, Moxfield, Archidekt, CSV, Cockatrice, Forge, XMage oder Apprentice. Die Namen dürfen deutsch oder englisch sein.',
  ),
  loading: msg('The cards are still loading…', 'Die Karten werden noch geladen …'),
  ask: msg(
    'Ask Scryfall for {count, plural, one {one card} other {# cards}}',
    'Scryfall nach {count, plural, one {einer Karte} other {# Karten}} fragen',
  ),
  asking: msg('Asking Scryfall…', 'Scryfall wird gefragt …'),
  play: msg('Play this deck', 'Dieses Deck spielen'),
};

interface Props {
  deck: SavedDeck;
  onChange: (deck: SavedDeck) => void;
  onPlay: () => void;
}

/** A decklist beside what is read from it. */
export function DeckEditor({ deck: saved, onChange, onPlay }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const { library, cards, isReady, user, served } = useLibrary();
  const { ask, isAsking, problem } = useAsking();
  const [shown, showCard] = useState<string | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const text = useDeferredValue(saved.text);
  const deck = useMemo(() => readDeck(text, cards), [text, cards]);
  const check = useMemo(() => checkDeck(deck, cards), [deck, cards]);
  const wanted = [...new Set([...deck.unknown.map(({ name }) => name), ...check.unrated])];
  const card = shown && cards.get(shown);

  return (
    <div className={styles.editor}>
      <div>
        <label>
          {t(TEXT.name)}
          <input
            value={saved.name}
            placeholder={deck.title ?? ''}
            maxLength={60}
            onChange={({ target }) => onChange({ ...saved, name: target.value })}
          />
        </label>
        <label>
          {t(TEXT.list)}
          <textarea
            ref={field}
            value={saved.text}
            placeholder={t(TEXT.example)}
            wrap="off"
            spellCheck={false}
            onChange={({ target }) => onChange({ ...saved, text: target.value })}
          />
        </label>
      </div>
      {text.trim() === '' || !isReady ? (
        <p className={pool.aside}>{t(text.trim() === '' ? TEXT.formats : TEXT.loading)}</p>
      ) : (
        <div>
          <DeckReport
            {...{ deck, check, cards }}
            onCard={showCard}
            onLine={(line) => field.current && selectLine(field.current, line)}
          />
          <div className={pool.row}>
            <Button tone="primary" disabled={!playableCards(deck)} onClick={onPlay}>
              <Play /> {t(TEXT.play)}
            </Button>
            {wanted.length > 0 && (
              <Button disabled={isAsking} onClick={() => void ask(() => library.lookUp(wanted))}>
                {t(isAsking ? TEXT.asking : TEXT.ask, { count: wanted.length })}
              </Button>
            )}
            {deck.unknown.length > 0 && !user && !served && <GetAllCards />}
            {problem && <p role="alert">{problem}</p>}
          </div>
        </div>
      )}
      {card && (
        <Dialog title={cardName(locale, cards, card.name)} wide onClose={() => showCard(null)}>
          <CardReading card={card} cards={cards}>
            <Rulings name={card.name} />
          </CardReading>
        </Dialog>
      )}
    </div>
  );
}

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = (line / lines.length) * field.scrollHeight - field.clientHeight / 2;
}
