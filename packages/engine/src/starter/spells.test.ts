import { describe, expect, it } from 'vitest';
import { at, duel, having, played } from '../../test/duel.ts';

const WURM = having('Craw Wurm');

describe('damage', () => {
  it.each([
    ['Lightning Bolt', {}, 3],
    ['Shock', {}, 2],
    ['Blaze', { x: 5 }, 5],
    ['Flame Javelin', {}, 4],
    ['Fireblast', {}, 4],
    ['Glacial Ray', {}, 2],
    ['Firebolt', {}, 2],
    ['Lava Spike', {}, 3],
    ['Burst Lightning', {}, 2],
    ['Burst Lightning', { with: ['kicker'] }, 4],
  ])('%s with %j deals %i to a player or a planeswalker', (name, choices, damage) => {
    expect(played(name, { ...choices, ...at('Ben') }).lives()).toEqual([20, 20 - damage]);
    const game = played(
      name,
      { ...choices, ...at('Jace Beleren') },
      {},
      having({ card: 'Jace Beleren', counters: { loyalty: 9 } }),
    );
    expect(game.object('Jace Beleren').counters).toEqual({ loyalty: 9 - damage });
  });

  it('Lava Spike cannot target a creature', () => {
    expect(() => played('Lava Spike', at('Craw Wurm'), {}, WURM)).toThrow('wrongKindOfTarget');
  });

  it('Boltwave hits opponents, and Flame Rift everyone', () => {
    expect(played('Boltwave').lives()).toEqual([20, 17]);
    expect(played('Flame Rift').lives()).toEqual([16, 16]);
  });

  it('Pyroclasm hits every creature', () => {
    const game = played('Pyroclasm', {}, having('Grizzly Bears'), having('Hill Giant', 'Trinisphere'));
    expect(game.battlefield()).toEqual(['Hill Giant', 'Trinisphere']);
    expect(game.object('Hill Giant').damage).toBe(2);
  });

  it('Pyrotechnics shares out 4', () => {
    const game = played('Pyrotechnics', { ...at('Craw Wurm', 'Ben'), divide: [1, 3] }, {}, WURM);
    expect([game.object('Craw Wurm').damage, game.lives()]).toEqual([1, [20, 17]]);
  });

  it('Fireblast can be paid with two Mountains', () => {
    const ana = { pool: '', ...having('Mountain', 'Forest', 'Mountain') };
    const game = played('Fireblast', { alternative: 'alternative', ...at('Ben') }, ana);
    expect([game.battlefield(), game.lives()]).toEqual([['Forest'], [20, 16]]);
  });

  it('Prey Upon makes one of yours fight one that is not', () => {
    const prey = (...names) => played('Prey Upon', at(...names), having('Craw Wurm', 'Memnite'), having('Hill Giant'));
    const game = prey('Craw Wurm', 'Hill Giant');
    expect([game.object('Craw Wurm').damage, game.object('Hill Giant').zone]).toEqual([3, 'graveyard']);
    expect(() => prey('Craw Wurm', 'Memnite')).toThrow('wrongKindOfTarget');
  });
});

describe('size', () => {
  it.each([
    ['Giant Growth', {}, '9/9'],
    ['Disfigure', {}, '4/4'],
    ['Dismember', {}, '1/1'],
    ['Vicious Offering', {}, '4/4'],
    ['Vicious Offering', { with: ['kicker'] }, '1/1'],
  ])('%s with %j makes a 6/6 a %s for the turn', (name, choices, size) => {
    const game = played(
      name,
      { ...choices, ...at('Colossal Dreadmaw') },
      having('Memnite'),
      having('Colossal Dreadmaw'),
    );
    expect(game.size('Colossal Dreadmaw')).toBe(size);
    expect(game.object('Memnite').zone).toBe(choices.with ? 'graveyard' : 'battlefield');
    expect(game.advance('Ben', 'upkeep').size('Colossal Dreadmaw')).toBe('6/6');
  });

  it('Inspired Charge helps the creatures that you have as it resolves', () => {
    const game = duel({ hand: ['Inspired Charge', 'Memnite'], ...having('Grizzly Bears') }, WURM);
    game.play('Inspired Charge').play('Memnite');
    expect(['Grizzly Bears', 'Memnite', 'Craw Wurm'].map(game.size)).toEqual(['4/3', '1/1', '6/4']);
  });
});

describe('removal', () => {
  it.each([
    ['Murder', 'Craw Wurm', 'graveyard'],
    ['Unsummon', 'Craw Wurm', 'hand'],
    ['Boomerang', 'Island', 'hand'],
    ['Disenchant', 'Mind Stone', 'graveyard'],
    ['Naturalize', 'Sulfuric Vortex', 'graveyard'],
  ])("%s puts %s into its owner's %s", (name, victim, zone) => {
    expect(played(name, at(victim), {}, having(victim)).cards('Ben', zone)).toEqual([victim]);
  });

  it('Diabolic Edict lets its target choose', () => {
    const game = played('Diabolic Edict', { ...at('Ben'), cards: ['Memnite'] }, {}, having('Craw Wurm', 'Memnite'));
    expect(game.battlefield()).toEqual(['Craw Wurm']);
  });

  it('Divine Verdict needs a creature in combat', () => {
    const game = duel(WURM, { hand: ['Divine Verdict'], ...having(...Array(4).fill('Plains')) });
    expect(() => game.cast('Divine Verdict', at('Craw Wurm'))).toThrow('wrongKindOfTarget');
    game.advance('Ana', 'attackers', { attackers: ['Craw Wurm'] }).play('Divine Verdict', at('Craw Wurm'));
    expect(game.cards('Ana', 'graveyard')).toEqual(['Craw Wurm']);
  });
});

it('Abzan Charm has three modes', () => {
  const charm = (answers) => played('Abzan Charm', answers, {}, having('Hill Giant', 'Grizzly Bears'));
  expect(charm({ modes: [0], ...at('Hill Giant') }).cards('Ben', 'exile')).toEqual(['Hill Giant']);
  expect(() => charm({ modes: [0], ...at('Grizzly Bears') })).toThrow('wrongKindOfTarget');
  const drawn = charm({ modes: [1] });
  expect([drawn.cards('Ana', 'hand').length, drawn.lives()]).toEqual([2, [18, 20]]);
  expect(charm({ modes: [2], ...at('Hill Giant'), divide: [2] }).size('Hill Giant')).toBe('5/5');
});

describe('cards', () => {
  it.each([
    ['Divination', 2],
    ['Think Twice', 1],
    ['Treasure Cruise', 3],
  ])('%s draws %i', (name, count) => {
    expect(played(name).cards('Ana', 'hand')).toHaveLength(count);
  });

  it('Sign in Blood trades life for cards', () => {
    const game = played('Sign in Blood', at('Ben'));
    expect([game.cards('Ben', 'hand').length, game.lives()]).toEqual([2, [20, 18]]);
  });

  it('Mind Rot takes two cards from a hand, and Tome Scour five from a library', () => {
    const game = played(
      'Mind Rot',
      { ...at('Ben'), cards: ['Shock', 'Island'] },
      {},
      { hand: ['Shock', 'Murder', 'Island'] },
    );
    expect(game.cards('Ben', 'hand')).toEqual(['Murder']);
    expect(played('Tome Scour', at('Ben')).cards('Ben', 'graveyard')).toHaveLength(5);
  });

  it.each([
    ['Chord of Calling', 'Grizzly Bears', ['Hill Giant', 'Mind Stone'], false],
    ['Whir of Invention', 'Mind Stone', ['Trinisphere', 'Grizzly Bears'], false],
    ['Rampant Growth', 'Island', ['Evolving Wilds', 'Grizzly Bears'], true],
  ])('%s finds %s, but not %j', (name, wanted, others, tapped) => {
    const search = (...cards) => played(name, { ...(tapped || { x: 2 }), cards }, { library: [wanted, ...others] });
    expect(search(wanted).object(wanted)).toMatchObject({ zone: 'battlefield', tapped });
    expect(search().battlefield()).toEqual([]);
    for (const other of others) expect(() => search(other)).toThrow('notOffered');
  });
});

it.each([
  ['Raise the Alarm', ['Soldier', 'Soldier'], 'W', 1],
  ['Dragon Fodder', ['Goblin', 'Goblin'], 'R', 1],
  ['Elephant Ambush', ['Elephant'], 'G', 3],
])('%s creates %j', (name, tokens, color, size) => {
  const game = played(name);
  expect(game.battlefield()).toEqual(tokens);
  expect(game.face(tokens[0])).toMatchObject({ colors: [color], power: size, toughness: size });
});

describe('the stack and the turn', () => {
  const answered = (name) =>
    duel({ hand: ['Shock'] }, { hand: [name] })
      .cast('Shock', at('Ben'))
      .cast(name, at('Shock'));

  it('Counterspell counters, and Twincast copies', () => {
    expect(answered('Counterspell').resolve().lives()).toEqual([20, 20]);
    expect(answered('Twincast').resolve(at('Ana')).lives()).toEqual([18, 18]);
  });

  it('Time Warp gives the next turn', () => {
    expect(played('Time Warp', at('Ana')).advance('Ana', 'upkeep').state().turn).toMatchObject({
      number: 2,
      kind: 'extra',
    });
  });
});
