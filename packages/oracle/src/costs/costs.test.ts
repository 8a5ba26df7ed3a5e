import { expect, test } from 'vitest';
import { at, card, duel, having } from '../../test/cards.ts';

const BEARS = 'Grizzly Bears';
const relic = (...lines) => card('Relic {1} Artifact', ...lines);
const study = (...lines) => card('Study {2}{U} Instant', ...lines, 'Draw a card.');
const hand = (game) => game.cards('Ana', 'hand');
const DRAWN = ['Wastes'];

test.each([
  ['Sacrifice another artifact or a creature', having(BEARS)],
  ['Discard a creature card', { hand: [BEARS] }],
  ['Discard a card at random', { hand: [BEARS] }],
  ['Exile two cards from your graveyard', { graveyard: [BEARS, 'Shock'] }],
  ['Tap an untapped Bear you control', having(BEARS)],
  ['Untap a tapped creature you control', having({ card: BEARS, tapped: true })],
  ['Pay {E}{E}', { counters: { energy: 2 } }],
  ['Pay 21 life', { life: 22 }],
  ['Remove a +1/+1 counter from a creature you control', having({ card: BEARS, counters: { '+1/+1': 1 } })],
  ['Blight 2', having(BEARS)],
  ['Collect evidence 3', { graveyard: [BEARS, 'Shock'] }],
  ['Forage', { graveyard: [BEARS, 'Shock', 'Blaze'] }],
  ['Waterbend {2}', having(BEARS)],
])('"%s" can be paid just once, and only with the means', (cost, setup) => {
  const name = relic(`${cost}: Draw a card.`);
  const lacking = { pool: '', library: [...DRAWN, 'Wastes'] };
  expect(() => duel({ ...lacking, ...having(name) }).use(name)).toThrow();
  const game = duel({ ...lacking, ...setup, battlefield: [name, ...(setup.battlefield ?? [])] }).use(name);
  expect(hand(game)).toEqual(DRAWN);
  if (!cost.includes('random')) expect(() => game.use(name)).toThrow();
});

test('an ability works where its cost takes its card from', () => {
  const name = relic('Exile this card from your graveyard: Draw a card.', 'Discard this card: Draw two cards.');
  expect(() => duel(having(name)).use(name)).toThrow('wrongZone');
  expect(
    hand(
      duel({ hand: [name] })
        .use(name, {}, 1)
        .use(name),
    ),
  ).toHaveLength(3);
});

test.each([
  ['only as a sorcery', 'notYourTurn'],
  ['only during your turn, before attackers are declared', 'conditionNotMet'],
  ['only if you control a creature', 'conditionNotMet'],
  ['only once each turn and only during an opponent’s upkeep', 'alreadyActivated'],
])('Activate %s', (limit, code) => {
  const game = duel(having(relic(`{0}: Draw a card. Activate ${limit}.`))).advance('Ben', 'upkeep');
  expect(() => game.activate('Relic').activate('Relic')).toThrow(code);
});

test('an X in a cost is announced', () => {
  const name = relic('Remove X charge counters from this artifact: Draw X cards.');
  expect(hand(duel(having({ card: name, counters: { charge: 3 } })).use(name, { x: 2 }))).toHaveLength(2);
  const toll = card('Toll {B} Sorcery', 'As an additional cost to cast this spell, pay X life.', 'Draw X cards.');
  const game = duel({ hand: [toll] }).play(toll, { x: 3 });
  expect([hand(game).length, game.lives()[0]]).toEqual([3, 17]);
});

test('the text knows what was sacrificed', () => {
  const name = card(
    'Offer {G} Instant',
    'As an additional cost to cast this spell, sacrifice a creature.',
    'Add an amount of {G} equal to the sacrificed creature’s power.',
  );
  expect(
    duel({ hand: [name], ...having('Craw Wurm'), pool: '{G}' })
      .play(name)
      .pool('Ana'),
  ).toBe('GGGGGG');
});

test('of two additional costs, one is paid', () => {
  const name = study('As an additional cost to cast this spell, sacrifice a creature or pay {2}.');
  const cast = (paid) => duel({ hand: [name], ...having(BEARS), pool: '{U}'.repeat(5) }).cast(name, { with: paid });
  expect([cast([]).pool('Ana'), cast([]).battlefield()]).toEqual(['', [BEARS]]);
  expect([cast(['additional']).pool('Ana'), cast(['additional']).battlefield()]).toEqual(['UU', []]);
});

test.each([
  [
    'You may pay 1 life and exile a blue card from your hand rather than pay this spell’s mana cost.',
    { hand: ['Study', 'Unsummon'] },
  ],
  [
    'If you control a Swamp, you may pay 4 life rather than pay this spell’s mana cost.',
    having({ card: 'Swamp', tapped: true }),
  ],
  ['This spell costs {2}{U} less to cast if you control a Bear.', having(BEARS)],
  [
    'This spell costs {X} less to cast, where X is the number of creatures you control.',
    having(BEARS, 'Memnite', 'Island'),
  ],
])('%s', (line, setup) => {
  const name = study(line);
  expect(() => duel({ hand: [name], pool: '' }).cast(name)).toThrow();
  expect(hand(duel({ hand: [name], pool: '', ...setup }).play(name))).toEqual(DRAWN);
});

test('what is sacrificed for a discount is chosen before the total', () => {
  const name = study(
    'As an additional cost to cast this spell, you may sacrifice any number of creatures. This spell costs {1} less to cast for each creature sacrificed this way.',
  );
  const game = duel({ hand: [name], ...having(BEARS, 'Memnite', 'Craw Wurm'), pool: '{U}' });
  expect(game.play(name, { with: ['additional'], cards: [BEARS, 'Memnite'] }).battlefield()).toEqual(['Craw Wurm']);
});

test('a cost may depend on the targets', () => {
  const name = card(
    'Smite {2}{W} Instant',
    'This spell costs {2} less to cast if it targets a tapped creature.',
    'Destroy target creature.',
  );
  const game = duel({ hand: [name], pool: '{W}' }, having('Memnite', { card: BEARS, tapped: true }));
  expect(() => game.cast(name, at('Memnite'))).toThrow('notEnoughMana');
  expect(game.play(name, at(BEARS)).battlefield()).toEqual(['Memnite']);
});

test.each([
  ['Instant and sorcery spells you cast cost {1} less to cast.', 4],
  ['Spells your opponents cast cost {1} more to cast.', 6],
  ['Noncreature spells cost {1} more to cast.', 8],
  ['The first instant spell you cast each turn costs {2} less to cast.', 4],
  ['Spells you cast from your graveyard cost {1} less to cast.', 6],
])('under "%s" two spells of three cost %i', (line, total) => {
  const game = duel({
    hand: [study(), card('Lore {2}{U} Instant', 'Draw a card.')],
    ...having(relic(line)),
    pool: '{U}'.repeat(8),
  });

  expect(game.cast('Study').cast('Lore').pool('Ana')).toHaveLength(8 - total);
});

test('a spell may say when it is cast', () => {
  expect(() => duel({ hand: [study('Cast this spell only during combat.')] }).cast('Study')).toThrow('conditionNotMet');
  const name = card(
    'Rush {U} Sorcery',
    'You may cast this spell as though it had flash if you pay {2} more to cast it.',
    'Draw a card.',
  );
  const game = duel({ hand: [name], ...having('Island', 'Island', 'Island') }).advance('Ben', 'upkeep');
  expect(() => game.cast(name, { with: [] })).toThrow('notYourTurn');
  expect(hand(game.play(name, { with: ['additional'] }))).toEqual(DRAWN);
});

test('what was cast in a rush is sacrificed in the cleanup step', () => {
  const name = relic(
    'You may cast this spell as though it had flash. If you cast it any time a sorcery couldn’t have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.',
  );
  const start = () => duel({ hand: [name], ...having('Island') });
  expect(start().play(name).advance('Ben', 'upkeep').battlefield()).toContain(name);
  expect(start().advance('Ana', 'end').play(name).advance('Ben', 'upkeep').battlefield()).toEqual(['Island']);
});

test.each(['hand', 'battlefield'])('what is beheld and exiled from the %s comes back later', (zone) => {
  const name = card(
    'Hero {1} Creature — Bear 1/1',
    'As an additional cost to cast this spell, behold a Bear and exile it.',
    'When this creature leaves the battlefield, return the exiled card to its owner’s hand.',
  );
  const game = duel({
    hand: [name, 'Shock', ...(zone === 'hand' ? [BEARS] : [])],
    battlefield: zone === 'hand' ? [] : [BEARS],
  }).play(name);
  expect(game.cards('Ana', 'exile')).toEqual([BEARS]);
  expect(hand(game.play('Shock', at(name)))).toEqual([BEARS]);
});
