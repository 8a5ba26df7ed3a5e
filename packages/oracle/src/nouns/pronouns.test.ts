import { expect, test } from 'vitest';
import { at, card, duel, having } from '../../test/cards.ts';

const BEARS = 'Grizzly Bears';
const rite = (text) => card('Rite {1} Sorcery', text);

test('"other" spares the tokens that a spell has just made', () => {
  const name = rite('Create two 1/1 white Soldier creature tokens. Destroy all other creatures.');
  const game = duel({ hand: [name], ...having(BEARS) }).play(name);
  expect(game.cards('Ana', 'graveyard')).toEqual([BEARS, name]);
  expect(game.battlefield()).toHaveLength(2);
});

test('"other" leaves out the group of the sentence before', () => {
  const name = rite('Bears you control get +1/+1 until end of turn. Destroy all other creatures.');
  const game = duel({ hand: [name], ...having(BEARS, 'Memnite') }).play(name);
  expect(game.cards('Ana', 'graveyard')).toEqual(['Memnite', name]);
});

test('"another card" is not the one that was sacrificed', () => {
  const name = rite(
    'Each player sacrifices a creature of their choice. If you sacrificed a creature this way, return another permanent card from your graveyard to your hand.',
  );
  expect(
    duel({ hand: [name], ...having(BEARS) })
      .play(name)
      .cards('Ana', 'hand'),
  ).toEqual([]);
});

test('"each other card" is not the one that has just been exiled', () => {
  const name = card(
    'Vat {1} Artifact',
    'Whenever a nontoken creature dies, you may exile that card. If you do, return each other card exiled with this artifact to its owner’s graveyard.',
  );
  const game = duel({ hand: ['Shock', 'Shock'], ...having(name, BEARS, 'Memnite') });
  game.play('Shock', { ...at(BEARS), yesNo: true });
  expect(game.cards('Ana', 'exile')).toEqual([BEARS]);
});
