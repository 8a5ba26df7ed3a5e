import type { Deck } from '@uhrwerk/oracle/decks';
import { describeLostLines, describeNotes } from '@uhrwerk/ui/text';
import { t } from '../english.ts';

export function remarksOn(file: string, deck: Deck) {
  const located = ({ line, message }: { line: number; message: string }) => `${file}:${line}: ${message}`;
  return { lostLines: describeLostLines(t, deck).map(located), notes: describeNotes(t, deck.notes).map(located) };
}
