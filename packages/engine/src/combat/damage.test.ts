import { describe, expect, test } from 'vitest';
import { Arena, fighter } from '../../test/arena.ts';
import {
  all,
  colored,
  controlledBy,
  creature,
  deathtouch,
  destroy,
  doubleStrike,
  firstStrike,
  gainsLife,
  has,
  lifelink,
  modify,
  planeswalker,
  protection,
  putCounters,
  spell,
  tap,
  target,
  theTarget,
  trample,
  untilEndOfTurn,
  when,
} from '../cards/index.ts';

const [bear, cub, giant] = [fighter('Bear', 2, 2), fighter('Cub', 1, 1), fighter('Giant', 3, 3)];
const mammoth = fighter('Mammoth', 6, 6, trample);
const walker = { name: 'Walker', type: 'Planeswalker', loyalty: 3 };
const trick = (name, effect, filter = creature) => ({
  name,
  type: 'Instant',
  cost: '{0}',
  abilities: [spell(target(all(filter)), effect)],
});
const change = (name, how, filter) => trick(name, untilEndOfTurn(modify(theTarget, how)), filter);
const zones = (game, ...names) => names.map((name) => game.object(name).zone);

describe('assigning damage', () => {
  test('is free among several blockers, as long as it adds up (510.1c)', () => {
    const game = new Arena([[giant], [fighter('Turtle', 1, 4), fighter('Courser', 3, 3)]]);
    game.attack({ Giant: 'Ben' }).block({ Turtle: 'Giant', Courser: 'Giant' }).until('assign');
    expect(game.match.question.suggested).toEqual([3, 0]);
    expect(game.answer([2, 2])?.code).toBe('wrongTotal');
    expect(game.answer([4, -1])).not.toBeNull();
    game.assign(2, 1);
    expect([game.object('Turtle').damage, game.object('Courser').damage]).toEqual([2, 1]);
    expect(zones(game, 'Giant')).toEqual(['graveyard']);
  });

  test('trample counts damage that is already marked', () => {
    const game = new Arena([[mammoth], [{ card: 'Craw Wurm', damage: 3 }]]);
    expect(game.attack({ Mammoth: 'Ben' }).block({ 'Craw Wurm': 'Mammoth' }).assign(1, 5).life).toEqual([20, 15]);
  });

  test('with deathtouch, one damage is enough to trample over', () => {
    const game = new Arena([[fighter('Wurm', 6, 6, trample, deathtouch, lifelink)], [fighter('Wall', 0, 8)]]);
    game.attack({ Wurm: 'Ben' }).block({ Wall: 'Wurm' }).until('assign');
    expect(game.answer([0, 6])).toMatchObject({ code: 'lethalFirst', rule: '702.19b' });
    expect(game.assign(1, 5).life).toEqual([26, 15]);
    expect(zones(game, 'Wall')).toEqual(['graveyard']);
  });

  test('trample does not carry past a planeswalker', () => {
    const game = new Arena([[mammoth], [walker, cub]]).attack({ Mammoth: 'Walker' }).block({ Cub: 'Mammoth' });
    expect(game.until('assign').match.question.recipients.map(({ id }) => id)).toEqual([
      game.id('Cub'),
      game.id('Walker'),
    ]);
    expect(game.assign(1, 5).life).toEqual([20, 20]);
    expect(zones(game, 'Walker', 'Cub')).toEqual(['graveyard', 'graveyard']);
  });

  test('lifelink over two blockers is one life gain', () => {
    const pridemate = fighter('Pridemate', 2, 2, when(gainsLife('you'), putCounters(1, '+1/+1', 'self')));
    const game = new Arena([
      [fighter('Vampire', 2, 1, lifelink), pridemate],
      [cub, 'Memnite'],
    ]);
    game.attack({ Vampire: 'Ben' }).block({ Cub: 'Vampire', Memnite: 'Vampire' }).assign(1, 1).until('step:main2');
    expect(game.life).toEqual([22, 20]);
    expect(game.object('Pridemate').counters).toEqual({ '+1/+1': 1 });
  });

  test('protection prevents the damage to a blocker', () => {
    const game = new Arena([[{ ...giant, colors: ['B'] }], [fighter('Knight', 2, 2, protection(colored('B')))]]);
    game.attack({ Giant: 'Ben' }).block({ Knight: 'Giant' }).until('step:damage');
    expect(game.object('Knight')).toMatchObject({ zone: 'battlefield', damage: 0 });
    expect(game.object('Giant').damage).toBe(2);
  });
});

describe('first and double strike', () => {
  test('a first striker kills before it is hit', () => {
    const game = new Arena([[bear], [fighter('Knight', 2, 1, firstStrike)]]);
    game.attack({ Bear: 'Ben' }).block({ Knight: 'Bear' }).until('step:main2');
    expect(zones(game, 'Bear', 'Knight')).toEqual(['graveyard', 'battlefield']);
  });

  test('a double striker tramples whole over a blocker that is dead (702.19d)', () => {
    const game = new Arena([[fighter('Blade', 3, 1, doubleStrike, trample)], [bear]]);
    expect(game.attack({ Blade: 'Ben' }).block({ Bear: 'Blade' }).assign(2, 1).life).toEqual([20, 19]);
    expect(game.until('step:damage').life).toEqual([20, 16]);
  });

  test.each([
    ['Giant', has(firstStrike), 15],
    ['Knight', { kind: 'removeAbilities' }, 15],
    ['Knight', has(doubleStrike), 13],
  ])('a change to %s between the two steps (510.4)', (name, how, life) => {
    const game = new Arena([
      { battlefield: [fighter('Knight', 2, 1, firstStrike), giant], hand: [change('Trick', how)] },
      [],
    ]);
    expect(game.attack({ Knight: 'Ben', Giant: 'Ben' }).until('step:firstStrike').life).toEqual([20, 18]);
    expect(game.cast('Trick', name).until('step:damage').life).toEqual([20, life]);
  });
});

describe('removal from combat', () => {
  const kill = (name, filter) => trick(name, destroy(theTarget), filter);

  test('an attacker stays blocked, and only trample gets through', () => {
    const game = new Arena([{ battlefield: [giant, mammoth], hand: [kill('One'), kill('Two')] }, [bear, cub]]);
    game.attack({ Giant: 'Ben', Mammoth: 'Ben' }).block({ Bear: 'Giant', Cub: 'Mammoth' });
    expect(game.cast('One', 'Bear').cast('Two', 'Cub').until('step:damage').life).toEqual([20, 14]);
  });

  test.each([
    ['a change of control', change('Trick', controlledBy('you')), 20],
    ['no longer being a creature', change('Trick', { kind: 'removeTypes', types: ['creature'] }), 20],
    ['regeneration', trick('Trick', { kind: 'heal', what: theTarget }), 20],
    ['but not being tapped', trick('Trick', tap(theTarget)), 17],
  ])('follows %s', (_, card, life) => {
    const game = new Arena([[giant], { hand: [card] }]).attack({ Giant: 'Ben' }).cast('Trick', 'Giant');
    expect(game.until('step:main2').life).toEqual([20, life]);
  });

  test('a blocker that changes sides deals no damage', () => {
    const game = new Arena([{ battlefield: [giant], hand: [change('Theft', controlledBy('you'))] }, [bear]]);
    game.attack({ Giant: 'Ben' }).block({ Bear: 'Giant' }).cast('Theft', 'Bear').until('step:damage');
    expect([game.object('Giant').damage, game.object('Bear').damage, game.life[1]]).toEqual([0, 0, 20]);
  });

  test('an attacker whose planeswalker is gone can be blocked, and tramples onto nothing (506.4c)', () => {
    const game = new Arena([{ battlefield: [mammoth, giant], hand: [kill('Fall', planeswalker)] }, [walker, cub]]);
    game.attack({ Mammoth: 'Walker', Giant: 'Walker' }).cast('Fall', 'Walker').block({ Cub: 'Mammoth' });
    expect(game.until('step:damage').life).toEqual([20, 20]);
    expect(zones(game, 'Cub')).toEqual(['graveyard']);
  });

  test('a player who has left takes no damage (800.4e)', () => {
    const game = new Arena([[fighter('Vampire', 2, 1, lifelink)], [cub], []])
      .attack({ Vampire: 'Ben' })
      .until('blockers');
    game.match.send({ type: 'concede', player: 1 });
    expect(game.until('step:main2').life).toEqual([20, 20, 20]);
  });
});
