import { useEffect, useSyncExternalStore } from 'react';
import { shelf } from '../pool/shelf.ts';
import { msg, type Translate } from '../text/index.ts';

/** A decklist as it was typed. It is read anew with whatever cards the page has. */
export interface SavedDeck {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

interface View {
  readonly decks: readonly SavedDeck[];
  readonly isReady: boolean;
  /** False if the last change could not be stored. */
  readonly isKept: boolean;
}

const stored = shelf<SavedDeck>('decks');
const listeners = new Set<() => void>();
let view: View = { decks: [], isReady: false, isKept: true };

function show(change: Partial<View>): void {
  view = { ...view, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Another tab may have changed them. What could not be stored stays as it is here. */
async function load(): Promise<void> {
  const before = view.decks;
  const decks = await stored.all().catch(() => before);
  show({ isReady: true, ...(view.isKept && view.decks === before && { decks }) });
}

function storing(change: Promise<void>): void {
  change.then(
    () => view.isKept || show({ isKept: true }),
    () => show({ isKept: false }),
  );
}

export function saveDeck(deck: SavedDeck): void {
  const index = view.decks.findIndex(({ id }) => id === deck.id);
  show({ decks: index < 0 ? [...view.decks, deck] : view.decks.with(index, deck) });
  storing(stored.set(deck.id, deck));
}

export function removeDeck({ id }: SavedDeck): void {
  show({ decks: view.decks.filter((deck) => deck.id !== id) });
  storing(stored.remove(id));
}

/** Ids sort in the order of making. */
export const newDeck = (name = '', text = ''): SavedDeck => ({
  id: `${Date.now()}-${Math.random().toString(36).slice(2)}`,
  name,
  text,
});

const UNNAMED = msg('Deck {number}', 'Deck {number}');

export const deckName = (t: Translate, { name }: SavedDeck, index: number): string =>
  name.trim() || t(UNNAMED, { number: index + 1 });

export function useSavedDecks(): View {
  useEffect(() => void load(), []);
  return useSyncExternalStore(subscribe, () => view);
}
