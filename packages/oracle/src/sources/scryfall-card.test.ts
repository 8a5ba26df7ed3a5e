import { expect, test } from 'vitest';
import { fromScryfall } from './scryfall-card.ts';

test('each half of a split card has its own colours and the picture of the whole', () => {
  const { card_faces } = fromScryfall({
    name: 'Tick // Tock',
    layout: 'split',
    colors: ['U', 'R'],
    image_uris: { normal: 'https://cards.scryfall.io/tick.jpg' },
    card_faces: [
      { name: 'Tick', mana_cost: '{1}{R}' },
      { name: 'Tock', mana_cost: '{U}' },
    ],
  });
  expect(card_faces.map(({ colors }) => colors)).toEqual([['R'], ['U']]);
  expect(card_faces[1].image).toBe('https://cards.scryfall.io/tick.jpg');
});
