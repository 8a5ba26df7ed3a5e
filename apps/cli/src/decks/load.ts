import { existsSync } from 'node:fs';
import type { CardSource } from '@uhrwerk/engine';
import { starterDecks } from '@uhrwerk/engine/starter';
import { readDeck, sizeOf } from '@uhrwerk/oracle/decks';
import { withCounts } from '@uhrwerk/scenario/run';
import { readText } from '../files.ts';
import { messageOf, UsageError, warn } from '../terminal.ts';

/** A file comes before a starter deck of the same name. */
export function decklistOf(given: string): string {
  if (!existsSync(given)) {
    const starter = starterDecks.find(({ id }) => id === given);
    if (starter) return withCounts(starter.cards).join('\n');
    const ids = starterDecks.map(({ id }) => id).join(', ');
    throw new UsageError(`There is no file "${given}", and no such starter deck. The starter decks are ${ids}.`);
  }
  try {
    return readText(given);
  } catch (error) {
    throw new UsageError(`${given}: ${messageOf(error)}`);
  }
}

/** The main deck as a scenario lists it: `24 Mountain`. No game begins with a deck that has lost a line. */
export async function loadDeck(given: string, cards: CardSource): Promise<string[]> {
  const deck = readDeck(decklistOf(given), cards);
  // The sideboard is not played, so its cards need not be known.
  const played = { ...deck, unknown: deck.unknown.filter(({ board }) => board === 'main') };
  if (played.faults.length + played.unknown.length + deck.notes.length > 0) {
    const { lostLines, notes } = (await import('./remarks.ts')).remarksOn(given, played);
    if (lostLines.length > 0) throw new UsageError(lostLines.join('\n'));
    warn(notes.join('\n'));
  }
  if (sizeOf(deck.main) === 0) throw new UsageError(`${given}: The deck has no cards.`);
  const unautomated = [...deck.main.keys()].filter((name) => cards.get(name)?.unread.length);
  if (unautomated.length > 0) warn(`${given}: Bots play without the unread text of ${unautomated.join('; ')}.`);
  return Array.from(deck.main, ([name, count]) => `${count} ${name}`);
}
