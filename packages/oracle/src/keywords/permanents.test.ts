import { expect, test } from 'vitest';
import { at, card, cardOf, duel, face, having } from '../../test/cards.ts';

const BEARS = 'Grizzly Bears';
const beast = (...lines) => card('Beast {2}{G} Creature — Beast 3/3', ...lines);
const relic = (...lines) => card('Relic {1} Artifact — Equipment', ...lines);
const hand = (game) => game.cards('Ana', 'hand');

test.each([
  ['Bloodthirst 2', '5/5'],
  ['Bloodthirst X', '5/5'],
  ['Modular 2', '5/5'],
  ['Graft 1', '4/4'],
  ['Unleash', '4/4'],
  ['Riot', '4/4'],
  ['Tribute 2', '5/5'],
  ['Fabricate 2', '5/5'],
  ['Sunburst', '5/5'],
  ['Backup 1', '4/4'],
])('with %s it becomes %s', (line, size) => {
  const game = duel({ hand: ['Shock', beast(line)], pool: '{R}{G}{U}{U}' }).play('Shock', at('Ben'));
  expect(game.play('Beast').size('Beast')).toBe(size);
});

test('devour and amplify count what is chosen', () => {
  expect(
    duel({ hand: [beast('Devour 2')], ...having(BEARS) })
      .play('Beast', { cards: [BEARS] })
      .size('Beast'),
  ).toBe('5/5');
  const kin = card('Cub {G} Creature — Beast 1/1');
  expect(
    duel({ hand: [beast('Amplify 1'), kin] })
      .play('Beast', { cards: [kin] })
      .size('Beast'),
  ).toBe('4/4');
});

test('backup lends what is printed below it', () => {
  const game = duel({ hand: [beast('Reach', 'Backup 1', 'Flying')], ...having(BEARS) }).play('Beast', at(BEARS));
  expect([game.size(BEARS), game.has(BEARS, 'flying'), game.has(BEARS, 'reach')]).toEqual(['3/3', true, false]);
});

test('champion and exploit take another creature, and hideaway a card', () => {
  const game = duel({ hand: [beast('Champion a Bear'), 'Murder'], ...having(BEARS) }).play('Beast');
  expect(game.battlefield()).toEqual(['Beast']);
  expect(game.play('Murder', at('Beast')).battlefield()).toEqual([BEARS]);
  expect(
    duel({ hand: [beast('Exploit')] })
      .play('Beast')
      .battlefield(),
  ).toEqual([]);
  expect(
    duel({ hand: [beast('Hideaway 4')] })
      .play('Beast')
      .cards('Ana', 'exile'),
  ).toEqual(['Wastes']);
});

test.each([
  ['Evolve', 'Craw Wurm', '4/4'],
  ['Evolve', BEARS, '3/3'],
  ['Increment', 'Craw Wurm', '4/4'],
  ['Prowess', 'Bonesplitter', '4/4'],
])('%s sees %s cast', (line, spell, size) => {
  expect(
    duel({ hand: [spell], ...having(beast(line)) })
      .play(spell)
      .size('Beast'),
  ).toBe(size);
});

test('extort drains', () => {
  expect(
    duel({ hand: [BEARS], ...having(beast('Extort')) })
      .play(BEARS)
      .lives(),
  ).toEqual([21, 19]);
});

test('soulbond lasts while both are there', () => {
  beast('Soulbond', 'As long as this creature is paired with another creature, both creatures have flying.');
  const game = duel({ hand: [BEARS, 'Shock'], ...having('Beast', 'Memnite') }).play(BEARS);
  expect(['Beast', BEARS, 'Memnite'].map((name) => game.has(name, 'flying'))).toEqual([true, true, false]);
  expect(game.play('Shock', at(BEARS)).has('Beast', 'flying')).toBe(false);
});

test('haunt waits for the death of another creature', () => {
  beast('Haunt', 'When this creature enters or the creature it haunts dies, draw a card.');
  const game = duel({ hand: ['Murder', 'Shock'], ...having('Beast', BEARS) })
    .cast('Murder', at('Beast'))
    .resolve();
  expect(hand(game.play('Shock', at(BEARS)))).toEqual(['Wastes']);
});

test.each([
  ['Persist', ['Beast']],
  ['Undying', ['Beast']],
  ['Afterlife 2', ['Spirit', 'Spirit']],
])('%s leaves %j', (line, left) => {
  expect(
    duel({ hand: ['Murder'], ...having(beast(line)) })
      .play('Murder')
      .battlefield(),
  ).toEqual(left);
});

test('soulshift, recover and dredge bring a card back', () => {
  const ghost = card('Ghost {1} Creature — Spirit 1/1');
  expect(hand(duel({ hand: ['Murder'], graveyard: [ghost], ...having(beast('Soulshift 1')) }).play('Murder'))).toEqual([
    ghost,
  ]);
  expect(hand(duel({ hand: ['Murder'], graveyard: [beast('Recover {1}')], ...having(BEARS) }).play('Murder'))).toEqual([
    'Beast',
  ]);
  expect(hand(duel({ hand: ['Divination'], graveyard: [beast('Dredge 2')] }).play('Divination'))).toEqual([
    'Beast',
    'Wastes',
  ]);
});

test.each([
  ['Unearth', '3/3', []],
  ['Encore', '3/3', []],
  ['Embalm', '3/3', ['Beast']],
  ['Eternalize', '4/4', ['Beast']],
])('%s works from the graveyard', (keyword, size, later) => {
  const game = duel({ graveyard: [beast(`${keyword} {1}`)] }).use('Beast');
  expect(game.sizes()).toEqual([size]);
  expect(game.advance('Ben', 'upkeep').battlefield()).toEqual(later);
});

test.each([
  ['Cycling {1}', 'Wastes'],
  ['Forestcycling {1}', 'Forest'],
  ['Basic landcycling {1}', 'Forest'],
  ['Transmute {1}', 'Wind Drake'],
])('%s finds %s', (line, found) => {
  const library = line.startsWith('Cycling') ? ['Wastes'] : [BEARS, 'Forest', 'Wind Drake'];
  expect(hand(duel({ hand: [beast(line)], library }).use('Beast'))).toEqual([found]);
});

test.each([
  ['Scavenge {1}', 'graveyard', '5/5'],
  ['Reinforce 2—{1}', 'hand', '4/4'],
])('%s puts counters', (line, zone, size) => {
  expect(
    duel({ [zone]: [beast(line)], ...having(BEARS) })
      .use('Beast')
      .size(BEARS),
  ).toBe(size);
});

test.each([
  ['Outlast {1}', { '+1/+1': 1 }],
  ['Level up {1}', { level: 1 }],
  ['Station', { charge: 2 }],
])('%s adds a counter', (line, counters) => {
  expect(
    duel(having(beast(line), BEARS))
      .use('Beast')
      .object('Beast').counters,
  ).toEqual(counters);
});

test('crew and saddle need enough power', () => {
  const cart = card('Cart {2} Artifact — Vehicle 4/4', 'Crew 3');
  expect(() => duel(having(cart, BEARS)).use(cart)).toThrow('notEnoughCards');
  expect(
    duel(having(cart, BEARS, 'Memnite'))
      .use(cart)
      .combat([cart])
      .lives(),
  ).toEqual([20, 16]);
  expect(
    duel(having(beast('Saddle 2'), BEARS))
      .use('Beast')
      .object(BEARS).tapped,
  ).toBe(true);
});

test('craft exiles its materials and returns transformed', () => {
  const name = cardOf(
    'transform',
    face('Egg {1} Artifact', 'Craft with creature {1}'),
    face('Bird - Artifact Creature 2/2'),
  );
  const game = duel({ graveyard: [BEARS], ...having(name) }).use('Egg');
  expect([game.battlefield(), game.cards('Ana', 'exile')]).toEqual([['Bird'], [BEARS]]);
});

test.each(['Living weapon', 'For Mirrodin!', 'Job select'])('%s brings a bearer', (line) => {
  const game = duel({ hand: [relic(line, 'Equipped creature gets +1/+1.')] }).play('Relic');
  expect(game.object('Relic').attachedTo).toBe(game.state().battlefield[1]);
});

test('equip may ask for a quality, and reconfigure ends being a creature', () => {
  expect(() => duel(having(relic('Equip Knight {1}'), BEARS)).use('Relic', at(BEARS))).toThrow('wrongKindOfTarget');
  const name = card('Hound {1} Artifact Creature — Equipment Dog 1/1', 'Reconfigure {1}');
  expect(duel(having(name, BEARS)).use(name).face(name).types).toEqual(['artifact']);
});

test('umbra armor is destroyed in its host’s place', () => {
  const name = card('Cloak {G} Enchantment — Aura', 'Enchant creature', 'Umbra armor');
  expect(
    duel({ hand: [name, 'Murder'], ...having(BEARS) })
      .play(name)
      .play('Murder')
      .battlefield(),
  ).toEqual([BEARS]);
});

test.each([
  ['Protection from black and from red', 'protection'],
  ['Protection from instants', 'protection'],
  ['Protection from monocolored', 'protection'],
  ['Hexproof from red', 'forbidden'],
])('%s keeps a Shock away', (line, code) => {
  expect(() => duel(having(beast(line)), { hand: ['Shock'] }).cast('Shock', at('Beast'))).toThrow(code);
});

test.each([
  [true, [], 18],
  [false, ['Beast'], 20],
])('ward, if paying is %s', (may, left, life) => {
  const game = duel(having(beast('Ward—Pay 2 life.')), { hand: ['Murder'] }).play('Murder', { may });
  expect([game.battlefield(), game.lives()[1]]).toEqual([left, life]);
});

test.each([
  ['Echo {9}', 1],
  ['Cumulative upkeep—Pay 8 life.', 2],
  ['Fading 1', 2],
  ['Vanishing 2', 2],
])('with %s it goes in upkeep %i', (line, upkeeps) => {
  const game = duel({ hand: [beast(line)] }).play('Beast');
  for (let upkeep = 0; upkeep < upkeeps; upkeep++) {
    expect(game.battlefield()).toEqual(['Beast']);
    game.advance('Ben', 'upkeep').advance('Ana', 'draw');
  }
  expect(game.battlefield()).toEqual([]);
});

test.each(['Fear', 'Intimidate', 'Shadow', 'Horsemanship', 'Skulk', 'Swampwalk', 'Nonbasic landwalk'])(
  '%s evades',
  (line) => {
    const game = duel(having(beast(line)), having('Fire Elemental', 'Swamp', 'Evolving Wilds'));
    expect(() => game.combat(['Beast'], { 'Fire Elemental': 'Beast' })).toThrow();
    expect(game.lives()).toEqual([20, 20]);
  },
);

test.each([
  ['Exalted', [], 4],
  ['Exalted', [BEARS], 5],
  ['Battle cry', [BEARS], 6],
  ['Mentor', [BEARS], 6],
  ['Training', ['Craw Wurm'], 10],
  ['Frenzy 2', [], 5],
  ['Melee', [], 4],
  ['Dethrone', [], 4],
  ['Myriad', [], 3],
  ['Mobilize 2', [], 5],
  ['Enlist', ['Craw Wurm'], 11],
])('%s, attacking with %j, deals %i', (line, others, damage) => {
  const game = duel(having(beast(line), BEARS, 'Craw Wurm')).combat(['Beast', ...others]);
  expect(game.lives()).toEqual([20, 20 - damage]);
});

test.each([
  ['Bushido 2', ['Beast'], 20],
  ['Rampage 2', ['Beast'], 20],
  ['Flanking', ['Beast'], 20],
  ['Absorb 1', ['Beast'], 20],
  ['Afflict 2', [], 18],
])('%s, blocked twice', (line, left, life) => {
  const game = duel(having(beast(line)), having(BEARS, 'Memnite')).combat(['Beast'], {
    [BEARS]: 'Beast',
    Memnite: 'Beast',
  });
  expect([game.battlefield(), game.lives()[1]]).toEqual([left, life]);
});

test('what a hit brings', () => {
  const game = duel(having(beast('Toxic 1, poisonous 2, ingest, renown 2, annihilator 1')), having('Swamp')).combat([
    'Beast',
  ]);
  expect(game.state().seats[1].poison).toBe(3);
  expect([game.cards('Ben', 'exile'), game.size('Beast'), game.battlefield()]).toEqual([['Wastes'], '5/5', ['Beast']]);
});

test('provoke forces a block, and decayed ends with combat', () => {
  expect(
    duel(having(beast('Provoke')), having({ card: BEARS, tapped: true }))
      .advance('Ana', 'main2', { attackers: ['Beast'] })
      .battlefield(),
  ).toEqual(['Beast']);
  expect(
    duel(having(beast('Decayed')))
      .combat(['Beast'])
      .battlefield(),
  ).toEqual([]);
});

test('firebending mana lasts for the combat', () => {
  const game = duel(having(beast('Firebending 2'))).advance('Ana', 'endCombat', { attackers: ['Beast'] });
  expect([game.pool('Ana'), game.advance('Ana', 'main2').pool('Ana')]).toEqual(['RR', '']);
});

test('changeling and devoid hold in every zone', () => {
  const game = duel({ hand: [beast('Changeling', 'Devoid')] });
  expect([game.face('Beast').colors, game.face('Beast').subtypes.length]).toEqual([[], 2]);
});

test('speed rises once in each of your turns, up to its maximum', () => {
  const game = duel({
    hand: [beast('Start your engines!', 'Max speed — This creature has flying.')],
    ...having(BEARS),
  });
  game.play('Beast').combat([BEARS]).advance('Ben', 'upkeep').advance('Ana', 'main1').combat([BEARS]);
  expect(game.has('Beast', 'flying')).toBe(false);
  expect(game.advance('Ben', 'upkeep').advance('Ana', 'main1').combat([BEARS]).has('Beast', 'flying')).toBe(true);
});

test('boast needs an attack, exhaust works once, and forecast in the upkeep', () => {
  expect(() => duel(having(beast('Boast — {0}: Draw a card.'))).use('Beast')).toThrow('conditionNotMet');
  expect(() =>
    duel(having(beast('Exhaust — {0}: Draw a card.')))
      .use('Beast')
      .advance('Ben', 'upkeep')
      .advance('Ana', 'main1')
      .use('Beast'),
  ).toThrow('alreadyActivated');
  const game = duel({ hand: [beast('Forecast — Reveal this card from your hand: Draw a card.')] });
  expect(hand(game.advance('Ana', 'upkeep').use('Beast'))).toEqual(['Beast', 'Wastes']);
});

test('a band is blocked as one, and its controller divides the damage', () => {
  const game = duel(having(beast('Banding'), 'Wind Drake'), having('Hill Giant'));
  game.combat(['Beast', 'Wind Drake'], { 'Hill Giant': 'Beast' }, { cards: ['Wind Drake'] });
  expect([game.lives(), game.cards('Ben', 'graveyard')]).toEqual([[20, 20], ['Hill Giant']]);
});

test('an object knows the cards that it has exiled', () => {
  relic(
    'When this artifact enters, exile target creature.',
    'When this artifact leaves the battlefield, return the exiled card to the battlefield under its owner’s control.',
  );
  const game = duel({ hand: ['Relic', 'Naturalize'] }, having(BEARS)).play('Relic');
  expect([game.battlefield(), game.play('Naturalize').battlefield()]).toEqual([['Relic'], [BEARS]]);
});
