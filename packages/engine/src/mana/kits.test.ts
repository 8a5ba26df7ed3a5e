import { expect, test } from 'vitest';
import { cardSource, PREDEFINED_TOKENS } from '../cards/index.ts';
import { createGame } from '../index.ts';
import { sourcesOf } from './sources.ts';

test('tokens that are alike are one kind of source, also in a game loaded from JSON', () => {
  const treasure = { card: PREDEFINED_TOKENS.Treasure() };
  const players = [{ name: 'Ana', battlefield: [treasure, treasure] }, { name: 'Ben' }];
  const match = createGame({ players }, { cards: cardSource([]), shortcuts: false });
  const sizes = () => sourcesOf(match.table(), 0).map(({ ids }) => ids.length);
  expect(sizes()).toEqual([2]);
  match.restore(JSON.parse(JSON.stringify(match.save())));
  expect(sizes()).toEqual([2]);
});
