import { describe, expect, test } from 'vitest';
import { at, card, duel, having } from '../../test/cards.ts';

const bear = card('Bear {1}{G} Creature — Bear 2/2');
const hawk = card('Hawk {W} Creature — Bird 1/1', 'Flying');

test('a granted ability names the object that granted it (201.5a)', () => {
  const torch = card(
    'Torch {1} Artifact — Equipment',
    'Equipped creature has "{T}, Sacrifice Torch: Torch deals 2 damage to any target."',
    'Equip {1}',
  );
  const game = duel(having('Child of Night', torch)).use(torch, at('Child of Night')).use('Child of Night', at('Ben'));
  expect([game.battlefield(), game.lives()]).toEqual([['Child of Night'], [20, 18]]);
});

test('a copy keeps the ability that made it (707.9a)', () => {
  const stage = card(
    'Mime {2} Creature 0/1',
    '{2}: This creature becomes a copy of target creature, except it has this ability.',
  );
  const game = duel(having(stage), having(bear, hawk)).use(stage, at(bear)).use(bear, at(hawk));
  expect(game.battlefield()).toEqual([hawk, bear, hawk]);
});

test('protection spares the Aura that grants it, and no other (702.16n)', () => {
  const ward = card(
    'Pale Ward {W} Enchantment — Aura',
    'Enchant creature',
    "Enchanted creature has protection from white. This effect doesn't remove this Aura.",
  );
  const game = duel({ hand: ['Holy Strength', ward], battlefield: [bear] })
    .play('Holy Strength', at(bear))
    .play(ward, at(bear));
  expect(game.battlefield()).toEqual([bear, ward]);
});

test('"the same is true" holds for each keyword by itself', () => {
  const ghoul = card(
    'Ghoul {4} Creature 4/4',
    'As long as a creature card with flying is in a graveyard, this creature has flying. The same is true for deathtouch, lifelink, and reach.',
  );
  const game = duel(having(ghoul), { graveyard: ['Child of Night', hawk] });
  expect(['flying', 'deathtouch', 'lifelink'].map((keyword) => game.has(ghoul, keyword))).toEqual([true, false, true]);
});

test('a condition about a group is asked of each member', () => {
  const wall = card('Drill {2} Enchantment', "Each creature you control gets +0/+2 as long as it's green.");
  const game = duel(having(wall, bear, hawk));
  expect([game.size(bear), game.size(hawk)]).toEqual(['2/4', '1/1']);
});

test('an Aura takes all other types and abilities', () => {
  const moon = card(
    'Exile Moon {3} Enchantment — Aura',
    'Enchant permanent',
    'Enchanted permanent is a colorless land with "{T}: Add {C}" and loses all other card types and abilities.',
  );
  const { types, subtypes, colors, abilities } = duel({ hand: [moon] }, having(hawk))
    .play(moon, at(hawk))
    .face(hawk);
  expect([types, subtypes, colors, abilities.map(({ kind }) => kind)]).toEqual([['land'], [], [], ['activated']]);
});

test('a copy enters with the counters for what it has become (707.9e)', () => {
  const double = card(
    'Double {4} Creature 0/0',
    "You may have this creature enter as a copy of a creature or planeswalker you control, except it enters with an additional +1/+1 counter on it if it's a creature, it enters with an additional loyalty counter on it if it's a planeswalker, and it isn't legendary.",
  );
  const game = duel({ hand: [double], battlefield: ['Jace Beleren'] }).play(double, { may: true });
  expect(
    game
      .state()
      .objects.filter(({ zone }) => zone === 'battlefield')
      .map(({ counters }) => counters),
  ).toContainEqual({ loyalty: 4 });
});

describe('"as though" (609.4)', () => {
  test('a blocker ignores only the named evasion', () => {
    const ford = card(
      'Ford {2} Enchantment',
      "Creatures with swampwalk can be blocked as though they didn't have swampwalk.",
    );
    const block = (...others) =>
      duel(having('Bog Raiders'), having(bear, 'Swamp', ...others)).combat(['Bog Raiders'], { [bear]: 'Bog Raiders' });
    expect(block(ford).lives()).toEqual([20, 20]);
    expect(block).toThrow('forbidden');
  });

  test('hexproof does not stop the player who may ignore it', () => {
    const lamp = card(
      'Lamp {1} Artifact',
      "Creatures your opponents control with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof.",
    );
    const game = duel({ hand: ['Shock'], battlefield: [lamp] }, having('Gladecover Scout')).play(
      'Shock',
      at('Gladecover Scout'),
    );
    expect(game.battlefield()).toEqual([lamp]);
  });

  test('damage is dealt as though with wither', () => {
    const torment = card('Torment {3} Enchantment', 'All damage is dealt as though its source had wither.');
    const game = duel({ hand: ['Shock'], battlefield: [torment, 'Craw Wurm'] }).play('Shock', at('Craw Wurm'));
    expect(game.size('Craw Wurm')).toBe('4/2');
  });
});

test('a creature that attacked in its last turn rests', () => {
  const sloth = card(
    'Sloth {2} Creature 3/3',
    'Vigilance',
    "This creature can't attack if it attacked during your last turn.",
  );
  const afterAttack = () => duel(having(sloth)).combat([sloth]).advance('Ana', 'main1');
  expect(() => afterAttack().combat([sloth])).toThrow('forbidden');
  expect(afterAttack().advance('Ana', 'main1').combat([sloth]).lives()).toEqual([20, 14]);
});

test('a player who is held to sorcery timing casts only then', () => {
  const mage = card('Hourglass {3} Artifact', 'Each opponent can cast spells only any time they could cast a sorcery.');
  const game = duel({ hand: ['Shock', 'Lightning Bolt'] }, having(mage)).cast('Shock', at('Ben'));
  expect(() => game.cast('Lightning Bolt', at('Ben'))).toThrow('forbidden');
});

test('further tokens come with those that are created', () => {
  const fang = card(
    'Fang {3} Enchantment',
    'If one or more tokens would be created under your control, those tokens plus that many 1/1 green Squirrel creature tokens are created instead.',
  );
  const game = duel({ hand: ['Raise the Alarm'], battlefield: [fang] }).play('Raise the Alarm');
  expect(
    game
      .battlefield()
      .map((name) => name.split(' ')[0])
      .sort(),
  ).toEqual(['Fang', 'Soldier', 'Soldier', 'Squirrel', 'Squirrel']);
});

test('prevented damage goes back to the controller of its source', () => {
  const palm = card(
    'Palm {2} Instant',
    "The next time a source of your choice would deal damage to you this turn, prevent that damage. If damage is prevented this way, Palm deals that much damage to that source's controller.",
  );
  const game = duel({ hand: ['Lightning Bolt'] }, { hand: [palm] }).cast('Lightning Bolt', at('Ben'));
  expect(game.play(palm, { cards: ['Lightning Bolt'] }).lives()).toEqual([17, 20]);
});

test('an Aura raises the card that it enchants, and takes it along when it leaves', () => {
  const raise = card(
    'Raise {2} Enchantment — Aura',
    'Enchant creature card in a graveyard',
    'When this Aura enters, if it\'s on the battlefield, it loses "enchant creature card in a graveyard" and gains "enchant creature put onto the battlefield with this Aura." Return enchanted creature card to the battlefield under your control and attach this Aura to it. When this Aura leaves the battlefield, that creature\'s controller sacrifices it.',
    'Enchanted creature gets -1/-0.',
  );
  const game = duel({ hand: [raise, 'Disenchant'] }, { graveyard: [bear] }).play(raise, at(bear));
  expect([game.controller(bear), game.size(bear)]).toEqual(['Ana', '1/2']);
  expect(game.play('Disenchant', at(raise)).cards('Ben', 'graveyard')).toEqual([bear]);
});

test('a player pays to ignore a rule for one turn (116.2d)', () => {
  const judge = card(
    'Censor {2} Creature 2/2',
    "Players can't search libraries. Any player may pay {2} for that player to ignore this effect until end of turn.",
  );
  const search = (game) => game.play('Rampant Growth').battlefield();
  const start = () => duel({ hand: ['Rampant Growth'], battlefield: [judge] });
  expect([search(start()), search(start().activate(judge))]).toEqual([[judge], [judge, 'Wastes']]);
});

test('each creature counts the others that share a type with it', () => {
  const coat = card(
    'Crest {5} Artifact',
    'Each creature gets +1/+1 for each other creature on the battlefield that shares at least one creature type with it.',
  );
  const game = duel(having(coat, bear, hawk), having('Grizzly Bears'));
  expect([game.size(bear), game.size(hawk)]).toEqual(['3/3', '1/1']);
});

test('an opponent must target the standard if they can (601.2c)', () => {
  const bearer = card(
    'Ensign {2} Creature — Flagbearer 1/1',
    'While an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one Flagbearer on the battlefield if able.',
  );
  const game = duel({ hand: ['Shock', 'Lava Spike'] }, having(bearer)).play('Lava Spike', at('Ben'));
  expect(() => game.cast('Shock', at('Ben'))).toThrow('forbidden');
});

describe('a source of your choice (609.7a)', () => {
  const circle = card(
    'Ring Wall {2} Enchantment',
    '{1}: The next time a red source of your choice would deal damage to you this turn, prevent that damage.',
  );

  test('may have been sacrificed already', () => {
    const game = duel(having('Mogg Fanatic'), having(circle)).activate('Mogg Fanatic', at('Ben'));
    expect(game.use(circle).lives()).toEqual([20, 20]);
  });

  test('is still that source when the spell has become a permanent', () => {
    const imp = card('Imp {R} Creature 1/1', 'When this creature enters, it deals 2 damage to each opponent.');
    expect(
      duel({ hand: [imp] }, having(circle))
        .cast(imp)
        .use(circle)
        .lives(),
    ).toEqual([20, 20]);
  });
});

test('the damaged player chooses which source a shield stops (615.7)', () => {
  const salve = card('Salve {W} Instant', 'Prevent the next 1 damage that would be dealt to any target this turn.');
  const game = duel(having('Hill Giant', 'Glistener Elf'), { hand: [salve] }).play(salve, at('Ben'));
  game.combat(['Hill Giant', 'Glistener Elf'], {}, { order: [1, 0] });
  expect(game.state().seats[1]).toMatchObject({ life: 17, poison: 0 });
});
