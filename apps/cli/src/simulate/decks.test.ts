import { starterCards, starterDecks } from '@uhrwerk/engine/starter';
import { expect, test } from 'vitest';
import { loadDeck, readDeck } from './decks.ts';

const read = (text) => readDeck(text, 'deck.txt', starterCards);

test('a list as people type it', () => {
  const text = '# Burn\r\n\r\n 24x\tmountain \r\n4 Blitzschlag\r1 Dragon’s Claw';
  expect(read(text)).toEqual(['24 Mountain', '4 Lightning Bolt', "1 Dragon's Claw"]);
});

test.each([
  ['4 Shock\n4 Shok', 'deck.txt:2: Unknown card "Shok". Did you mean "Shock"?'],
  ['4 Shock\nSideboard\n2 Blaze', 'deck.txt:2: Expected a count and a card'],
  ['999999999 Mountain', 'the limit'],
  ['\n', 'no cards'],
])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));

test('a starter deck goes by its id', () => {
  const entries = loadDeck(starterDecks[0].id, starterCards);
  expect(entries.reduce((sum, entry) => sum + (Number.parseInt(entry, 10) || 1), 0)).toBe(60);
});
