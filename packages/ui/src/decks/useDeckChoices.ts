import { starterDecks } from '@uhrwerk/engine/starter';
import { readDeck } from '@uhrwerk/oracle/decks';
import { useMemo } from 'react';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { useShell } from '../debugger/shell.ts';
import { playableCards } from './playable.ts';
import { deckName, useSavedDecks } from './saved-decks.ts';

export interface DeckChoice {
  readonly id: string;
  readonly name: string;
  /** As a scenario lists them, or null if some of the list's lines give no card. */
  readonly cards: () => readonly string[] | null;
}

/** The user's decks, and then the starter decks. */
export function useDeckChoices(): readonly DeckChoice[] {
  const t = useTranslate();
  const locale = useLocale();
  const { cards } = useShell();
  const { decks } = useSavedDecks();
  return useMemo(
    () => [
      ...decks.map((deck, index) => ({
        id: deck.id,
        name: deckName(t, deck, index),
        cards: () => playableCards(readDeck(deck.text, cards)),
      })),
      ...starterDecks.map((deck) => ({
        id: deck.id,
        name: locale === 'de' ? deck.german : deck.name,
        cards: () => deck.cards,
      })),
    ],
    [decks, cards, t, locale],
  );
}
