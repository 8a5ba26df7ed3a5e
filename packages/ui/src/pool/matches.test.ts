import { combineSources } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { recordCards } from '@uhrwerk/oracle';
import { expect, test } from 'vitest';
import { matchesFor } from './matches.ts';

const names = ['Bolthole', 'Lightning', 'Cup of the Deep', 'Cup of Dawn'];
const cards = combineSources(starterCards, recordCards(names.map((name) => ({ name, type_line: 'Land' }))));

test.each([
  ['bolt', 'Lightning Bolt'],
  ['lightning', 'Lightning'],
  ['cup deep', 'Cup of the Deep'],
])('"%s" finds %s first', (typed, name) => {
  expect(matchesFor(typed, cards, 8).matches[0].card.name).toBe(name);
});
