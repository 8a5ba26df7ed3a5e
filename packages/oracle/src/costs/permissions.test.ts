import { expect, test } from 'vitest';
import { at, card, duel, having } from '../../test/cards.ts';

const BEARS = 'Grizzly Bears';
const relic = (...lines) => card('Relic {1} Artifact', ...lines);
const rite = (text) => card('Rite {U} Sorcery', text);
const nextTurn = (game) => game.advance('Ben', 'upkeep').advance('Ana', 'main1');

test.each([
  ['You may play that card this turn.', true, false],
  ['Until the end of your next turn, you may play that card.', true, true],
  ['During your next turn, you may play that card.', false, true],
])('%s', (text, now, later) => {
  const start = () =>
    duel({ hand: [rite(`Exile the top card of your library. ${text}`)], library: ['Memnite', 'Wastes'] }).play('Rite');
  for (const [game, isAllowed] of [
    [start(), now],
    [nextTurn(start()), later],
  ]) {
    if (isAllowed) expect(game.play('Memnite').battlefield()).toEqual(['Memnite']);
    else expect(() => game.cast('Memnite')).toThrow('wrongZone');
  }
});

test('a permission for once a turn is used up, and goes by the spell as proposed', () => {
  relic('Once during each of your turns, you may cast a spell with mana value 2 or less from your graveyard.');
  const game = duel({ graveyard: ['Blaze', 'Memnite', BEARS], ...having('Relic', 'Forest', 'Forest') });
  expect(() => game.cast('Blaze', { x: 2, ...at('Ben') })).toThrow('conditionNotMet');
  expect(() => game.play('Memnite').cast(BEARS)).toThrow('wrongZone');
  expect(nextTurn(game).play(BEARS).battlefield()).toContain(BEARS);
});

test('a spell that is cast during a resolution may be exiled afterwards', () => {
  rite(
    'You may cast target sorcery card from your graveyard without paying its mana cost. If that spell would be put into your graveyard, exile it instead.',
  );
  const game = duel({ hand: ['Rite'], graveyard: ['Divination'], pool: '{U}' }).play('Rite');
  expect([game.cards('Ana', 'hand').length, game.cards('Ana', 'exile')]).toEqual([2, ['Divination']]);
});

test('a copy of a card is cast, or ceases to exist', () => {
  rite('Exile target sorcery card from your graveyard. Copy it. You may cast the copy without paying its mana cost.');
  for (const may of [true, false]) {
    const game = duel({ hand: ['Rite'], graveyard: ['Divination'] }).play('Rite', { may });
    expect([game.cards('Ana', 'hand').length, game.cards('Ana', 'exile')]).toEqual([may ? 2 : 0, ['Divination']]);
  }
});

test('spells may be given keywords, and the next one a discount', () => {
  const game = duel({
    hand: [BEARS],
    ...having(relic('Creature spells you cast have convoke.'), 'Memnite'),
    pool: '{G}',
  });
  expect(game.play(BEARS).object('Memnite').tapped).toBe(true);
  const cheaper = duel({
    hand: [rite('The next spell you cast this turn costs {1} less to cast.'), BEARS, 'Mind Stone'],
    pool: '{U}{G}{G}{G}',
  });
  expect(cheaper.play('Rite').play(BEARS).play('Mind Stone').pool('Ana')).toBe('');
});

test('what mana gives a spell, the permanent keeps', () => {
  relic('{T}: Add {G}. If that mana is spent on a creature spell, it gains haste until end of turn.');
  expect(
    duel({ hand: [BEARS], ...having('Relic', 'Forest'), pool: '' })
      .play(BEARS)
      .has(BEARS, 'haste'),
  ).toBe(true);
});

test.each([
  ['You may pay {X}. If you do, you gain X life.', 23],
  ['You get {E}{E}. You may pay any amount of {E}. You gain that much life.', 22],
  ['You lose 3 life unless you waterbend {1}.', 20],
])('%s', (text, life) => {
  expect(
    duel({ hand: [rite(text)], ...having('Memnite'), pool: text.includes('{X}') ? '{U}{U}{U}{U}' : '{U}' })
      .play('Rite')
      .lives()[0],
  ).toBe(life);
});
