import { describe, expect, test } from 'vitest';
import { Arena, fighter } from '../../test/arena.ts';
import { all, always, attacks, cant, creature, defender, gainLife, vigilance, when } from '../cards/index.ts';

const bear = fighter('Bear', 2, 2);
const berserker = fighter('Berserker', 5, 3, always({ kind: 'require', action: 'attack', subject: 'self' }));
const prison = {
  name: 'Prison',
  type: 'Enchantment',
  abilities: [
    always({
      kind: 'forbid',
      action: 'attack',
      subject: all(creature),
      other: 'you',
      unlessPays: [{ kind: 'mana', mana: '{2}' }],
    }),
  ],
};
const walker = { name: 'Walker', type: 'Planeswalker', loyalty: 5 };

describe('declaring attackers', () => {
  test('taps them unless they have vigilance, and triggers their abilities', () => {
    const game = new Arena([[bear, fighter('Guard', 1, 1, vigilance, when(attacks('self'), gainLife(3)))], []]);
    game.attack({ Bear: 'Ben', Guard: 'Ben' }).until('step:main2');
    expect([game.object('Bear').tapped, game.object('Guard').tapped]).toEqual([true, false]);
    expect(game.life).toEqual([23, 17]);
    expect(game.match.state.combat).toBeNull();
  });

  test.each([
    ['Hill Giant', 'Ben', 'alreadyTapped'],
    ['Craw Wurm', 'Ben', 'summoningSick'],
    ['Wall', 'Ben', 'defender'],
    ['Pacifist', 'Ben', 'forbidden'],
    ['Forest', 'Ben', 'notACreature'],
    ['Memnite', 'Ben', 'notYours'],
    ['Bear', 'Ana', 'notAttackable'],
    ['Bear', 'Memnite', 'notAttackable'],
    ['Bear', 'Walker', 'notAttackable'],
  ])('%s cannot attack %s: %s', (attacker, target, code) => {
    const game = new Arena([
      [
        bear,
        walker,
        'Forest',
        { card: 'Hill Giant', tapped: true },
        { card: 'Craw Wurm', summoningSick: true },
        fighter('Wall', 1, 4, defender),
        fighter('Pacifist', 1, 1, always(cant('self', 'attack'))),
      ],
      ['Memnite'],
    ]);
    expect(game.tryAttack({ [attacker]: target })?.code).toBe(code);
    expect(game.match.question).toMatchObject({ options: [{ attacker: game.id('Bear'), targets: [1] }] });
  });

  test('haste lets a newcomer attack', () => {
    const game = new Arena([[{ card: 'Raging Goblin', summoningSick: true }], []]);
    expect(game.attack({ 'Raging Goblin': 'Ben' }).until('step:damage').life).toEqual([20, 19]);
  });

  test('refuses a creature that is listed twice, and ids that mean nothing', () => {
    const game = new Arena([[bear], []]).until('attackers');
    const attack = { attacker: game.id('Bear'), target: 1 };
    expect(game.answer([attack, attack])?.code).toBe('repeated');
    expect(game.answer([{ ...attack, target: 9 }])?.code).toBe('noSuchObject');
    expect(game.answer([{ ...attack, attacker: 99_999_999 }])?.code).toBe('noSuchObject');
  });

  test('in Clockwise it reaches only the neighbour and their planeswalkers (U2)', () => {
    const game = new Arena([[bear], ['Jace Beleren'], [walker]], { name: 'clockwise', direction: 'right' });
    expect(game.tryAttack({ Bear: 'Ben' })).toMatchObject({ code: 'wrongDirection', rule: 'U2' });
    expect(game.tryAttack({ Bear: 'Jace Beleren' })?.code).toBe('wrongDirection');
    expect(game.match.question).toMatchObject({ options: [{ targets: [2, game.id('Walker')] }] });
  });

  test('a Siege is attacked by its controller and defended by its protector (310.8)', () => {
    const siege = { name: 'Siege', type: 'Battle — Siege', cost: '{0}', defense: 5 };
    const game = new Arena([{ battlefield: [bear, 'Hill Giant'], hand: [siege] }, ['Memnite']]).cast('Siege', '');
    game.attack({ Bear: 'Siege', 'Hill Giant': 'Siege' }).block({ Memnite: 'Hill Giant' }).until('step:damage');
    expect(game.object('Siege').counters).toEqual({ defense: 3 });
  });
});

describe('requirements and costs', () => {
  test('a creature that must attack cannot stay at home', () => {
    const game = new Arena([[berserker, bear], []]);
    expect(game.tryAttack({ Bear: 'Ben' })).toMatchObject({ code: 'mustAttack', rule: '508.1d' });
    expect(game.match.question?.suggested).toEqual([{ attacker: game.id('Berserker'), target: 1 }]);
  });

  test('nobody is asked when it is the only way', () => {
    const game = new Arena([[berserker], []]);
    expect(() => game.until('attackers')).toThrow('The turn ended');
    expect(game.life).toEqual([20, 15]);
  });

  test('it need not pay to attack, but may (508.1d)', () => {
    const sides = [[berserker, 'Mountain', 'Forest'], [prison]];
    expect(new Arena(sides).attack({}).until('step:main2').life).toEqual([20, 20]);
    const paid = new Arena(sides).attack({ Berserker: 'Ben' }).until('step:damage');
    expect(paid.life).toEqual([20, 15]);
    expect([paid.object('Mountain').tapped, paid.object('Forest').tapped]).toEqual([true, true]);
  });

  test('it must take a free way round the cost', () => {
    const game = new Arena([
      [berserker, 'Mountain', 'Forest'],
      [prison, walker],
    ]);
    expect(game.tryAttack({})?.code).toBe('mustAttack');
    expect(game.match.question?.suggested).toEqual([{ attacker: game.id('Berserker'), target: game.id('Walker') }]);
    expect(game.tryAttack({ Berserker: 'Ben' })).toBeNull();
  });

  test('the cost is for each creature, and an attacker cannot tap for it (508.1f)', () => {
    const game = new Arena([[bear, 'Llanowar Elves', 'Forest', 'Mountain', 'Island'], [prison]]);
    expect(game.tryAttack({ Bear: 'Ben', 'Llanowar Elves': 'Ben' })?.code).toBe('cannotPayToll');
    expect(game.match.state.objects.filter(({ tapped }) => tapped)).toEqual([]);
    expect(game.tryAttack({ Bear: 'Ben' })).toBeNull();
  });
});
