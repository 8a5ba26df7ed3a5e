import { expect, test } from 'vitest';
import { at, card, duel, having } from '../../test/cards.ts';

const BEARS = 'Grizzly Bears';
const hand = (game) => game.cards('Ana', 'hand');

/** Ana casts a sorcery with this text. */
function after(text, answers = {}, ana = {}, ben = {}) {
  const name = card('Rite {U} Sorcery', ...[text].flat());
  return duel({ ...ana, hand: [name, ...(ana.hand ?? [])] }, ben).play(name, answers);
}

test('an Incubator transforms into a creature', () => {
  expect(after('Incubate 3.').use('Incubator').size('Phyrexian')).toBe('3/3');
});

test.each([
  [true, [BEARS], []],
  [false, [], [BEARS]],
])('discover, if casting is %s', (may, battlefield, cards) => {
  const game = after('Discover 2.', { may }, { library: ['Forest', 'Craw Wurm', BEARS, 'Shock'] });
  expect([game.battlefield(), hand(game), game.cards('Ana', 'library').at(-1)]).toEqual([battlefield, cards, 'Shock']);
});

test('what is airbent comes back for {2}', () => {
  const game = after('Airbend target creature.', {}, { ...having('Craw Wurm'), pool: '{U}{U}{U}' });
  expect(game.play('Craw Wurm').battlefield()).toEqual(['Craw Wurm']);
});

test('a suspected creature has menace, and can’t block', () => {
  const game = after('Suspect target creature.', at(BEARS), having('Memnite'), having(BEARS));
  expect(game.has(BEARS, 'menace')).toBe(true);
  expect(() => game.combat(['Memnite'], { [BEARS]: 'Memnite' })).toThrow();
});

test('votes are counted', () => {
  const text =
    'Starting with you, each player votes for rest or work. If rest gets more votes, you gain 5 life. If work gets more votes or the vote is tied, draw a card for each work vote.';
  expect(after(text, { name: 'rest' }).lives()).toEqual([25, 20]);
  expect(hand(after(text, { name: 'work' }))).toHaveLength(2);
});

test('time travel and fateseal', () => {
  const game = after('Time travel.', { cards: [BEARS], name: 'put' }, having({ card: BEARS, counters: { time: 1 } }));
  expect(game.object(BEARS).counters).toEqual({ time: 2 });
  const sealed = after('Fateseal 1.', { cards: ['Shock'] }, {}, { library: ['Shock', 'Forest'] });
  expect(sealed.cards('Ben', 'library')).toEqual(['Shock', 'Forest']);
});

test('radiation mills, and wears off with each nonland card', () => {
  const game = after(
    'Target player gets two rad counters.',
    at('Ben'),
    {},
    { library: ['Forest', 'Shock', 'Forest', 'Forest'] },
  );
  expect([game.advance('Ben', 'end').lives(), game.state().players[1].counters]).toEqual([[20, 19], { rad: 1 }]);
});

test('paradigm offers a copy in each first main phase', () => {
  const game = after(['You gain 1 life.', 'Paradigm']).advance('Ben', 'upkeep').advance('Ana', 'end');
  expect([game.advance('Ben', 'upkeep').advance('Ana', 'end').lives(), game.cards('Ana', 'exile')]).toEqual([
    [23, 20],
    ['Rite'],
  ]);
});

test('a spell remembers what was controlled as it was cast', () => {
  const name = card(
    'Rite {U} Sorcery',
    'Draw a card. If you controlled a Bear as you cast this spell, you gain 3 life.',
  );
  const game = duel({ hand: [name, 'Shock'], ...having(BEARS) })
    .cast(name)
    .play('Shock', at(BEARS));
  expect(game.lives()).toEqual([23, 20]);
});

test('a creature knows what it devoured', () => {
  const name = card(
    'Maw {G} Creature 1/1',
    'Devour 1',
    'When this creature enters, draw a card for each creature it devoured.',
  );
  expect(
    hand(duel({ hand: [name], ...having(BEARS, 'Memnite') }).play(name, { cards: [BEARS, 'Memnite'] })),
  ).toHaveLength(2);
});

test('a creature that has become an Aura can let go', () => {
  const name = card(
    'Leech {G} Creature 1/1',
    '{G}, {T}: This creature loses this ability and becomes an Aura enchantment with enchant creature. Attach it to target creature. You may pay {G} to end this effect.',
    'Enchanted creature has flying.',
  );
  const game = duel(having(name, BEARS)).use(name, at(BEARS));
  expect([game.has(BEARS, 'flying'), game.face(name).types]).toEqual([true, ['enchantment']]);
  expect([game.activate(name).has(BEARS, 'flying'), game.face(name).types]).toEqual([false, ['creature']]);
});

test('an ability is no target for itself (115.5)', () => {
  const lens = card('Lens {1} Artifact', '{1}: Counter target activated ability.');
  expect(() => duel(having(lens)).activate(lens)).toThrow();
  const well = card('Well {1} Artifact', '{1}: You gain 1 life.');
  const game = duel(having(lens, well)).activate(well).use(lens);
  expect(game.lives()).toEqual([20, 20]);
});
