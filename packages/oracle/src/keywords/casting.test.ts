import { expect, test } from 'vitest';
import { at, card, cardOf, duel, face, having } from '../../test/cards.ts';

const BEARS = 'Grizzly Bears';
const beast = (...lines) => card('Beast {4}{G} Creature — Beast 3/3', ...lines);
const study = (...lines) => card('Study {2}{U} Sorcery', 'Draw a card.', ...lines);
const lands = (count, name = 'Island') => Array(count).fill(name);
const hand = (game) => game.cards('Ana', 'hand');
const by = (alternative) => ({ alternative });

test('flashback casts it once more, and exiles it even if it is countered', () => {
  const game = duel({ graveyard: [study('Flashback—{U}, Pay 3 life.')] }, { hand: ['Counterspell'] });
  game.cast('Study').play('Counterspell', at('Study'));
  expect([game.cards('Ana', 'exile'), game.lives()[0]]).toEqual([['Study'], 17]);
});

test.each([
  ['Jump-start', ['Shock'], ['Shock'], ['Study']],
  ['Retrace', ['Forest'], ['Forest', 'Study'], []],
  ['Harmonize {1}', [], [], ['Study']],
])('%s casts it from the graveyard', (line, cards, graveyard, exile) => {
  const game = duel({ graveyard: [study(line)], hand: cards }).play('Study');
  expect([game.cards('Ana', 'graveyard'), game.cards('Ana', 'exile')]).toEqual([graveyard, exile]);
});

test('escape needs that many other cards', () => {
  const name = beast('Escape—{G}, Exile two other cards from your graveyard.');
  expect(() => duel({ graveyard: [name, 'Shock'] }).cast(name)).toThrow('notEnoughCards');
  expect(
    duel({ graveyard: [name, 'Shock', 'Blaze'] })
      .play(name)
      .battlefield(),
  ).toEqual([name]);
});

test('mayhem works only in the turn of the discard', () => {
  const name = beast('Mayhem {G}');
  expect(() => duel({ graveyard: [name] }).cast(name)).toThrow('wrongZone');
  const game = duel({ hand: ['Mind Rot', name] }).play('Mind Rot', at('Ana'));
  expect(game.play(name).battlefield()).toEqual([name]);
});

test.each([
  [true, ['Beast'], ['Mind Rot']],
  [false, [], ['Mind Rot', 'Beast']],
])('madness, if the answer is %s', (may, battlefield, graveyard) => {
  const game = duel({ hand: ['Mind Rot', beast('Madness {G}')] }).play('Mind Rot', { ...at('Ana'), may });
  expect([game.battlefield(), game.cards('Ana', 'graveyard')]).toEqual([battlefield, graveyard]);
});

test('miracle is for the first card of a turn only', () => {
  const game = duel({ hand: ['Divination'], library: [beast('Miracle {G}'), 'Beast'] }).play('Divination');
  expect([game.battlefield(), hand(game)]).toEqual([['Beast'], ['Beast']]);
});

test('disturb casts the back face, and aftermath the second half', () => {
  const twoFaced = cardOf('transform', face('Monk {W} Creature 1/1', 'Disturb {W}'), face('Ghost - Creature 2/2'));
  expect(
    duel({ graveyard: [twoFaced] })
      .play('Monk')
      .battlefield(),
  ).toEqual(['Ghost']);
  const split = cardOf(
    'split',
    face('Now {U} Sorcery', 'Draw a card.'),
    face('Then {U} Sorcery', 'Aftermath', 'Draw two cards.'),
  );
  const game = duel({ graveyard: [split] })
    .cast(split, {}, 1)
    .resolve();
  expect([hand(game).length, game.cards('Ana', 'exile')]).toEqual([2, [split]]);
});

test('evoke sacrifices it, dash returns it, blitz draws for it, and warp exiles it for later', () => {
  const cast = (keyword) => duel({ hand: [beast(`${keyword} {G}`)], pool: '{G}' }).play('Beast', by(keyword));
  expect(cast('evoke').cards('Ana', 'graveyard')).toEqual(['Beast']);
  expect(cast('dash').combat(['Beast']).lives()).toEqual([20, 17]);
  expect(hand(cast('dash').advance('Ben', 'upkeep'))).toEqual(['Beast']);
  expect(hand(cast('blitz').advance('Ben', 'upkeep'))).toEqual(['Wastes']);
  expect(cast('warp').advance('Ben', 'upkeep').cards('Ana', 'exile')).toEqual(['Beast']);
});

test.each(['surge', 'spectacle'])('%s needs something to have happened', (keyword) => {
  const game = duel({ hand: [beast(`${keyword} {G}`), 'Shock'], pool: '{R}{G}' });
  expect(() => game.cast('Beast', by(keyword))).toThrow('noSuchAlternative');
  expect(game.play('Shock', at('Ben')).play('Beast', by(keyword)).battlefield()).toEqual(['Beast']);
});

test.each(['prowl', 'freerunning'])('%s needs combat damage by its kin', (keyword) => {
  const name = card('Killer {5} Creature — Assassin 2/2', `${keyword} {U}`);
  const afterAttack = (attacker) =>
    duel({ hand: [name], ...having(BEARS, 'Island', card('Thug {1} Creature — Assassin 1/1')) }).combat([attacker]);
  expect(() => afterAttack(BEARS).cast(name, by(keyword))).toThrow('noSuchAlternative');
  expect(afterAttack('Thug').play(name, by(keyword)).battlefield()).toContain(name);
});

test('emerge takes the mana value of the sacrifice off', () => {
  const game = duel({ hand: [beast('Emerge {3}{G}')], ...having(BEARS), pool: '{G}{G}' }).play('Beast', by('emerge'));
  expect([game.battlefield(), game.pool('Ana')]).toEqual([['Beast'], '']);
});

test('web-slinging returns a tapped creature, and ninjutsu and sneak an unblocked attacker', () => {
  const slung = duel({ hand: [beast('Web-slinging {G}')], ...having({ card: BEARS, tapped: true }) });
  expect(hand(slung.play('Beast', by('web-slinging')))).toEqual([BEARS]);
  for (const keyword of ['ninjutsu', 'sneak']) {
    const game = duel({ hand: [beast(`${keyword} {U}`)], ...having(BEARS, 'Island') });
    game.advance('Ana', 'blockers', { attackers: [BEARS] });
    if (keyword === 'sneak') game.play('Beast', by(keyword));
    else game.use('Beast');
    expect([hand(game), game.advance('Ana', 'main2').lives()]).toEqual([[BEARS], [20, 17]]);
  }
});

test('prototype, impending and bestow change what the permanent is', () => {
  expect(
    duel({ hand: [beast('Prototype {R} — 1/2')], pool: '{R}' })
      .play('Beast', by('prototype'))
      .size('Beast'),
  ).toBe('1/2');
  expect(
    duel({ hand: [beast('Impending 2—{G}')] })
      .play('Beast', by('impending'))
      .face('Beast').types,
  ).toEqual([]);
  const game = duel({ hand: [beast('Bestow {G}')], ...having(BEARS) }).play('Beast', { ...by('bestow'), ...at(BEARS) });
  expect(game.face('Beast').subtypes).toContain('Aura');
});

test('overload changes "target" to "each", and cleave drops the brackets', () => {
  const board = having(BEARS, 'Gladecover Scout');
  const jolt = card('Jolt {R} Instant', 'Destroy target creature you don’t control.', 'Overload {R}');
  expect(
    duel({ hand: [jolt] }, board)
      .play(jolt, at(BEARS))
      .battlefield(),
  ).toEqual(['Gladecover Scout']);
  expect(
    duel({ hand: [jolt] }, board)
      .play(jolt, by('overload'))
      .battlefield(),
  ).toEqual([]);
  const cut = card('Cut {B} Instant', 'Cleave {B}', 'Destroy target [attacking] creature.');
  expect(() => duel({ hand: [cut] }, board).cast(cut, { alternative: null, ...at(BEARS) })).toThrow();
  expect(
    duel({ hand: [cut] }, board)
      .play(cut, { ...by('cleave'), ...at(BEARS) })
      .battlefield(),
  ).toHaveLength(1);
});

test('awaken adds a target', () => {
  const game = duel({ hand: [study('Awaken 3—{U}')], ...having('Forest') }).play('Study', by('awaken'));
  expect([hand(game), game.size('Forest')]).toEqual([['Wastes'], '3/3']);
});

test.each([
  ['Morph', 'morph', '3/3'],
  ['Megamorph', 'morph', '4/4'],
  ['Disguise', 'disguise', '3/3'],
])('%s casts it face down for {3}', (line, keyword, size) => {
  const game = duel({ hand: [beast(`${line} {G}`)], pool: '{C}{C}{C}{G}' }).play('Beast', by(keyword));
  expect(game.size('')).toBe('2/2');
  expect(game.activate('').size('Beast')).toBe(size);
});

test('suspend counts down, casts it for nothing and gives haste', () => {
  const game = duel({ hand: [beast('Suspend 2—{G}')] }).activate('Beast');
  expect(game.advance('Ben', 'upkeep').advance('Ana', 'main1').object('Beast').counters).toEqual({ time: 1 });
  expect(game.advance('Ana', 'upkeep').resolve().has('Beast', 'haste')).toBe(true);
});

test.each(['Foretell {U}', 'Plot {U}'])('%s waits for a later turn', (line) => {
  const game = duel({ hand: [study(line)], ...having('Island') }).activate('Study');
  expect(() => game.cast('Study')).toThrow('wrongZone');
  expect(game.advance('Ben', 'upkeep').advance('Ana', 'main1').play('Study').cards('Ana', 'graveyard')).toEqual([
    'Study',
  ]);
});

test('rebound casts it again in the next upkeep, and buyback keeps it in hand', () => {
  const game = duel({ hand: [study('Rebound')] })
    .play('Study')
    .advance('Ana', 'upkeep')
    .resolve();
  expect([hand(game).length, game.cards('Ana', 'graveyard')]).toEqual([2, ['Study']]);
  expect(hand(duel({ hand: [study('Buyback {3}')] }).play('Study', { with: ['buyback'] }))).toContain('Study');
});

test.each([
  ['Storm', [], 2],
  ['Replicate {1}', ['replicate', 'replicate'], 3],
  ['Conspire', ['conspire'], 2],
  ['Casualty 2', ['casualty'], 2],
  ['Gravestorm', [], 2],
  ['Demonstrate', [], 2],
  ['Kicker {1} and/or {G}', ['kicker', 'kicker2'], 1],
  ['Bargain', ['bargain'], 1],
])('%s with %j resolves %i times for its caster', (line, paid, cards) => {
  const game = duel({ hand: [study(line), 'Shock'], ...having('Wind Drake', 'Wall of Mist', BEARS, 'Memnite') });
  expect(hand(game.play('Shock', at(BEARS)).play('Study', { with: paid }))).toHaveLength(cards);
});

test.each([
  ['Squad {1}', ['squad', 'squad'], 3],
  ['Offspring {1}', ['offspring'], 2],
  ['Multikicker {1}', ['multikicker', 'multikicker'], 1],
])('%s with %j makes %i of it', (line, paid, count) => {
  expect(
    duel({ hand: [beast(line)] })
      .play('Beast', { with: paid })
      .battlefield(),
  ).toHaveLength(count);
});

test('a gift goes to the opponent first', () => {
  const name = card('Deal {U} Instant', 'Gift a tapped Fish', 'Draw a card.');
  const game = duel({ hand: [name] }).play(name, { with: ['gift'] });
  expect([game.controller('Fish'), game.object('Fish').tapped, hand(game)]).toEqual(['Ben', true, ['Wastes']]);
});

test.each([
  [['Choose one —', '• Draw a card.', '• Draw two cards.', 'Entwine {2}'], { with: ['entwine'] }],
  [['Escalate {2}', 'Choose one or both —', '• Draw a card.', '• Draw two cards.'], { modes: [0, 1] }],
  [['Spree', '+ {1} — Draw a card.', '+ {1} — Draw two cards.'], { modes: [0, 1] }],
  [['Tiered', '• Small — {0} — Draw a card.', '• Large — {2} — Draw three cards.'], { modes: [1] }],
])('modes have their price: %j', (lines, answers) => {
  const game = duel({ hand: [card('Fork {U} Instant', ...lines)], pool: '{U}{U}{U}' }).play('Fork', answers);
  expect([hand(game).length, game.pool('Ana')]).toEqual([3, '']);
});

test('cascade finds a cheaper spell, and ripple its namesakes', () => {
  const library = ['Forest', 'Craw Wurm', BEARS, 'Memnite'];
  expect(
    duel({ hand: [beast('Cascade')], library })
      .play('Beast')
      .battlefield(),
  ).toEqual([BEARS, 'Beast']);
  const game = duel({ hand: [beast('Ripple 3')], library: ['Beast', 'Forest', 'Beast', BEARS] }).play('Beast');
  expect(game.battlefield()).toEqual(['Beast', 'Beast', 'Beast']);
});

test('split second keeps spells off the stack', () => {
  const game = duel({ hand: [study('Split second')] }, { hand: ['Shock'] }).cast('Study');
  expect(() => game.cast('Shock', at('Ana'))).toThrow('forbidden');
});

test.each([
  ['Affinity for artifacts', { battlefield: ['Memnite', 'Bonesplitter'] }],
  ['Improvise', { battlefield: ['Memnite', 'Bonesplitter'] }],
  ['Convoke', { battlefield: ['Memnite', BEARS] }],
  ['Delve', { graveyard: ['Shock', 'Blaze'] }],
  ['Undaunted', { battlefield: lands(1) }],
])('%s makes up for missing mana', (line, setup) => {
  expect(hand(duel({ hand: [study(line)], pool: '{U}', ...setup }).play('Study'))).toEqual(['Wastes']);
});

test('splice leaves the card in hand', () => {
  const game = duel({ hand: ['Lava Spike', study('Splice onto Arcane {U}')] });
  expect(hand(game.play('Lava Spike', { splice: ['Study'], ...at('Ben') }))).toEqual(['Study', 'Wastes']);
});

test('cipher casts a copy when its bearer connects', () => {
  const game = duel({ hand: [study('Cipher')], ...having(BEARS) })
    .play('Study')
    .combat([BEARS]);
  expect([hand(game).length, game.cards('Ana', 'exile')]).toEqual([2, ['Study']]);
});

test('cipher gives its bearer an ability, which it can lose', () => {
  const blank = card('Blank {U} Instant', 'Target creature loses all abilities until end of turn.');
  const game = duel({ hand: [study('Cipher'), blank], ...having(BEARS) }).play('Study');
  expect(hand(game.play(blank, at(BEARS)).combat([BEARS]))).toHaveLength(1);
});

test('cascade says which card may be cast', () => {
  let offered;
  const may = (question) => {
    offered = question.offered;
    return false;
  };
  const game = duel({ hand: [study('Cascade')], library: ['Forest', BEARS, 'Forest'] }).play('Study', { may });
  expect(offered.map((id) => game.state().objects[id % 0x10000].card)).toEqual([BEARS]);
});

test('epic repeats the spell, and ends all casting', () => {
  const game = duel({ hand: [study('Epic'), 'Memnite'] }).play('Study');
  expect(() => game.cast('Memnite')).toThrow('forbidden');
  expect(
    hand(game.advance('Ana', 'upkeep').resolve().advance('Ben', 'upkeep').advance('Ana', 'upkeep').resolve()),
  ).toHaveLength(5);
});

test.each([
  [true, 'Beast', '3/3'],
  [false, BEARS, '2/2'],
])('mutate, on top: %s', (may, name, size) => {
  beast('Mutate {G}', 'Flying', 'Whenever this creature mutates, draw a card.');
  const game = duel({ hand: ['Beast', 'Murder'], ...having(BEARS) }).play('Beast', { ...by('mutate'), may });
  expect([game.battlefield(), game.size(name), game.has(name, 'flying'), hand(game).length]).toEqual([
    [name],
    size,
    true,
    2,
  ]);
  expect(game.play('Murder').cards('Ana', 'graveyard').sort()).toEqual(['Beast', BEARS, 'Murder']);
});

test('offering takes the colours off too, and gives flash', () => {
  const game = duel({ hand: [beast('Bear offering')], ...having(BEARS, ...lands(3)) }).advance('Ben', 'upkeep');
  expect(() => game.cast('Beast', { with: [] })).toThrow('notYourTurn');
  expect(game.play('Beast', { with: ['offering'] }).battlefield()).toEqual([...lands(3), 'Beast']);
});

test('with assist another player pays generic mana', () => {
  const game = duel({ hand: [study('Assist')], pool: '{U}' }, { pool: '{R}{R}{R}' }).cast('Study', {
    with: ['assist'],
    number: 2,
  });
  expect([game.pool('Ana'), game.pool('Ben')]).toEqual(['', 'R']);
});

test('compleated costs loyalty if life is paid', () => {
  const name = card('Sage {U/P} Planeswalker 5', 'Compleated');
  expect(
    duel({ hand: [name] })
      .play(name, { symbols: ['life'] })
      .object(name).counters,
  ).toEqual({ loyalty: 3 });
});

test('read ahead skips chapters', () => {
  const name = card(
    'Tale {U} Enchantment — Saga',
    'Read ahead',
    'I — Draw a card.',
    'II — Draw two cards.',
    'III — Draw a card.',
  );
  expect(hand(duel({ hand: [name] }).play(name, { number: 2 }))).toHaveLength(2);
});

test('a prepared creature has one copy of its spell to cast, which goes when it does', () => {
  const name = cardOf(
    'prepare',
    face('Tutor {U} Creature 1/1', 'This creature enters prepared.'),
    face('Lesson {U} Instant', 'Draw a card.'),
  );
  const prepared = () => duel({ hand: [name, 'Shock'] }).play('Tutor');
  const game = prepared().cast('Lesson', {}, 1).resolve();
  expect([hand(game), game.cards('Ana', 'exile'), game.cards('Ana', 'graveyard')]).toEqual([
    ['Shock', 'Wastes'],
    [],
    [],
  ]);
  expect(prepared().play('Shock', at('Tutor')).cards('Ana', 'exile')).toEqual([]);
});

test('a Room enters with the door that was cast, and an Omen is shuffled away', () => {
  const door = (name, text) => face(`${name} {U} Enchantment — Room`, `When you unlock this door, ${text}`);
  const room = cardOf('split', door('Hall', 'draw a card.'), door('Attic', 'draw two cards.'));
  const game = duel({ hand: [room] }).play(room);
  expect([hand(game).length, hand(game.use('Hall')).length]).toEqual([1, 3]);
  const name = cardOf('adventure', face('Drake {5} Creature 4/4'), face('Sign {U} Instant — Omen', 'Draw a card.'));
  expect(
    duel({ hand: [name] })
      .cast('Drake', {}, 1)
      .resolve()
      .cards('Ana', 'library'),
  ).toContain('Drake');
});
