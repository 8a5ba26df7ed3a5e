import { DECK_LIMITS } from '@uhrwerk/oracle/decks';
import { newDeck, type SavedDeck } from './saved-decks.ts';

export type FileProblem = 'tooLarge' | 'notText';

/** The deck in a file, named after it. */
export async function deckIn(file: File): Promise<SavedDeck | FileProblem> {
  if (file.size > DECK_LIMITS.characters) return 'tooLarge';
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
    return newDeck(file.name.replace(/\.\w+$/, ''), text);
  } catch {
    return 'notText';
  }
}

/** Files that were dropped on the page, for the tool that then opens. */
export const droppedDecks: File[] = [];
