import { existsSync } from 'node:fs';
import type { CardSource } from '@uhrwerk/engine';
import { starterDecks } from '@uhrwerk/engine/starter';
import { LIMITS, withCounts } from '@uhrwerk/scenario/run';
import { readText } from '../files.ts';
import { messageOf, UsageError } from '../terminal.ts';

/** A deck as a scenario lists it: `24 Mountain`. A file comes before a starter deck of the same name. */
export function loadDeck(given: string, cards: CardSource): string[] {
  if (!existsSync(given)) {
    const starter = starterDecks.find(({ id }) => id === given);
    if (starter) return withCounts(starter.cards);
    const ids = starterDecks.map(({ id }) => id).join(', ');
    throw new UsageError(`There is no file "${given}", and no such starter deck. The starter decks are ${ids}.`);
  }
  let text: string;
  try {
    text = readText(given);
  } catch (error) {
    throw new UsageError(`${given}: ${messageOf(error)}`);
  }
  return readDeck(text, given, cards);
}

/** One `N Card name` a line. Blank lines, and comments that begin with `#` or `//`, are skipped. */
export function readDeck(text: string, file: string, cards: CardSource): string[] {
  let total = 0;
  const entries = text.split(/\r\n?|\n/).flatMap((raw, index) => {
    const line = raw.trim();
    if (/^(#|\/\/|$)/.test(line)) return [];
    const fault = (message: string) => new UsageError(`${file}:${index + 1}: ${message}`);
    const [, count, name = ''] = /^(\d+)x?\s+(.+)$/i.exec(line) ?? [];
    if (!count) throw fault(`Expected a count and a card, such as "4 Shock", but found "${line.slice(0, 60)}".`);
    total += Number(count);
    if (total > LIMITS.cards) throw fault(`The deck has more than ${LIMITS.cards} cards, which is the limit.`);
    const match = cards.find(name);
    if (match.kind === 'found') return `${Number(count)} ${match.card.name}`;
    if (match.kind === 'ambiguous') throw fault(`"${name}" could be ${match.candidates.join(' or ')}.`);
    const [nearest] = match.suggestions;
    throw fault(`Unknown card "${name}".${nearest ? ` Did you mean "${nearest}"?` : ''}`);
  });
  if (total === 0) throw new UsageError(`${file}: The deck has no cards.`);
  return entries;
}
