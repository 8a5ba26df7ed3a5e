import { expect, it } from 'vitest';
import { BASIC_LAND_TYPES } from '../cards/terms.ts';
import { starterCardList, starterCards, starterDecks } from './index.ts';

it.each(starterDecks)('$name has 60 starter cards, at most four of a kind, and the lands to cast them', ({ cards }) => {
  expect(cards).toHaveLength(60);
  expect(cards.filter((name) => !starterCards.get(name))).toEqual([]);
  const others = cards.filter((name) => !(name in BASIC_LAND_TYPES));
  expect(others.filter((name) => others.filter((other) => other === name).length > 4)).toEqual([]);
  const made = Object.entries(BASIC_LAND_TYPES)
    .filter(([land]) => cards.includes(land))
    .map(([, color]) => color);
  const needed = cards.flatMap((name) => starterCards.get(name)?.faces[0].colors ?? []);
  expect(new Set(needed)).toEqual(new Set(made));
});

it('finds every starter card by its English and its German name', () => {
  for (const card of starterCardList) {
    for (const name of [card.name, ...card.german]) {
      expect(starterCards.find(name.toUpperCase())).toEqual({ kind: 'found', card, face: null });
    }
  }
});
