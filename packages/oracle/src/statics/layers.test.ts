import { expect, test } from 'vitest';
import { card, duel, having } from '../../test/cards.ts';

const bear = card('Bear {1}{G} Creature — Bear 2/2');

test('a bonus for your creatures leaves the others alone', () => {
  const banner = card('Banner {2} Artifact', 'Creatures you control get +1/+1.');
  const wolf = card('Wolf {1}{G} Creature — Wolf 2/2');
  const game = duel(having(banner, bear), having(wolf));
  expect([game.size(bear), game.size(wolf)]).toEqual(['3/3', '2/2']);
});
