import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Arena, fighter } from '../../test/arena.ts';
import {
  all,
  always,
  cant,
  colored,
  creature,
  fear,
  flying,
  gainLife,
  landwalk,
  menace,
  protection,
  reach,
  when,
} from '../cards/index.ts';
import { blocksRefusal } from './index.ts';

const must = (action) => always({ kind: 'require', action, subject: 'self' });
const [bear, cub] = [fighter('Bear', 2, 2), fighter('Cub', 1, 1)];
const corpse = { ...fighter('Corpse', 4, 4), colors: ['B'] };

describe('restrictions', () => {
  test.each([
    ['flying', flying, 'Bear', 'Spider'],
    ['protection', protection(colored('B')), 'Corpse', 'Bear'],
    ['forbidden', fear, 'Bear', 'Corpse'],
  ])('%s keeps some blockers off', (code, evasion, unable, able) => {
    const game = new Arena([[fighter('Raider', 2, 2, evasion)], [bear, corpse, fighter('Spider', 1, 4, reach)]]);
    expect(game.attack({ Raider: 'Ben' }).tryBlock({ [unable]: 'Raider' })?.code).toBe(code);
    expect(game.match.question.options.map(({ blocker }) => blocker)).not.toContain(game.id(unable));
    expect(game.tryBlock({ [able]: 'Raider' })).toBeNull();
  });

  test('a creature that is tapped or forbidden cannot block, but a newcomer can', () => {
    const coward = fighter('Coward', 1, 1, always(cant('self', 'block')));
    const game = new Arena([
      [bear],
      [coward, { card: 'Memnite', tapped: true }, { card: 'Hill Giant', summoningSick: true }],
    ]);
    game.attack({ Bear: 'Ben' });
    expect(game.tryBlock({ Coward: 'Bear' })?.code).toBe('forbidden');
    expect(game.tryBlock({ Memnite: 'Bear' })?.code).toBe('alreadyTapped');
    expect(game.tryBlock({ 'Hill Giant': 'Bear' })).toBeNull();
  });

  test('landwalk looks at the lands of the player whom that creature attacks', () => {
    const game = new Arena([[fighter('Wraith', 3, 3, landwalk('Swamp')), bear], [cub], ['Swamp', 'Memnite']]);
    game.attack({ Wraith: 'Ben', Bear: 'Cem' }).block({ Cub: 'Wraith' }).block({});
    expect(game.until('step:damage').life).toEqual([20, 20, 18]);
  });

  test('menace matters only while blocks are declared', () => {
    const game = new Arena([{ battlefield: ['Boggart Brute', 'Mountain'], hand: ['Shock'] }, [bear, cub]]);
    game.attack({ 'Boggart Brute': 'Ben' });
    expect(game.tryBlock({ Bear: 'Boggart Brute' })).toMatchObject({ code: 'menace', rule: '702.111b' });
    game.block({ Bear: 'Boggart Brute', Cub: 'Boggart Brute' }).cast('Shock', 'Bear').until('step:damage');
    expect(game.life).toEqual([20, 20]);
    expect(game.object('Boggart Brute').damage).toBe(1);
  });

  test('a cost to block is paid for each blocker', () => {
    const toll = always({
      kind: 'forbid',
      action: 'block',
      subject: all(creature),
      unlessPays: [{ kind: 'mana', mana: '{1}' }],
    });
    const game = new Arena([[fighter('Archon', 1, 9, toll)], [bear, cub, 'Forest']]).attack({ Archon: 'Ben' });
    expect(game.tryBlock({ Bear: 'Archon', Cub: 'Archon' })?.code).toBe('cannotPayToll');
    expect(game.block({ Bear: 'Archon' }).object('Forest').tapped).toBe(true);
  });
});

test('defenders declare in turn order, each against their own attackers (802.4)', () => {
  const game = new Arena([[bear, corpse], [cub], ['Memnite']]).attack({ Corpse: 'Cem', Bear: 'Ben' });
  expect(game.tryBlock({ Cub: 'Corpse' })?.code).toBe('notAttackingYou');
  expect(game.block({ Cub: 'Bear' }).match.question).toMatchObject({ kind: 'blockers', player: 2 });
  expect(game.block({}).until('step:damage').life).toEqual([20, 20, 16]);
});

test('an attacker becomes blocked once, however many block it (509.3c)', () => {
  const proud = fighter('Proud', 0, 9, when({ type: 'blocked', subject: 'self' }, gainLife(1)));
  const game = new Arena([[proud], [bear, cub]]).attack({ Proud: 'Ben' }).block({ Bear: 'Proud', Cub: 'Proud' });
  expect(game.until('step:damage').life).toEqual([21, 20]);
});

describe('requirements', () => {
  test('a creature that must block a menace takes a partner with it', () => {
    const game = new Arena([[fighter('Brute', 3, 2, menace)], [fighter('Zealot', 1, 1, must('block')), bear, cub]]);
    expect(game.attack({ Brute: 'Ben' }).tryBlock({})).toMatchObject({ code: 'mustBlock', rule: '509.1c' });
    expect(game.tryBlock({ Zealot: 'Brute', Cub: 'Brute' })).toBeNull();
  });

  test('one blocker satisfies "must be blocked", and a lure takes all', () => {
    const hunted = new Arena([[fighter('Stag', 1, 1, must('beBlocked'))], [bear, cub]]).attack({ Stag: 'Ben' });
    expect(hunted.tryBlock({})?.code).toBe('mustBeBlocked');
    expect(hunted.tryBlock({ Cub: 'Stag' })).toBeNull();
    const lured = new Arena([
      [fighter('Siren', 1, 1, must('lure')), corpse],
      [bear, cub],
    ]).attack({ Siren: 'Ben', Corpse: 'Ben' });
    expect(lured.tryBlock({ Bear: 'Siren', Cub: 'Corpse' })?.code).toBe('mustBlock');
  });

  test('exactly the declarations that obey the most are legal', async () => {
    const attacker = fc.record({
      menace: fc.boolean(),
      flying: fc.boolean(),
      duty: fc.constantFrom(null, 'lure', 'beBlocked'),
    });
    const blocker = fc.record({ reach: fc.boolean(), must: fc.boolean() });
    const sides = [fc.array(attacker, { minLength: 1, maxLength: 3 }), fc.array(blocker, { maxLength: 4 })];
    const property = fc.property(...sides, (attackers, blockers) => {
      const game = new Arena([
        attackers.map((a, i) =>
          fighter(`A${i}`, 0, 9, a.menace ? menace : [], a.flying ? flying : [], a.duty ? must(a.duty) : []),
        ),
        blockers.map((b, i) => fighter(`B${i}`, 0, 9, b.reach ? reach : [], b.must ? must('block') : [])),
      ]).attack(Object.fromEntries(attackers.map((_, i) => [`A${i}`, 'Ben'])));
      // For each blocker the index of its attacker, or -1.
      const every = blockers.reduce(
        (picks) => picks.flatMap((pick) => [-1, ...attackers.keys()].map((i) => [...pick, i])),
        [[]],
      );
      const on = (pick, i) => pick.filter((chosen) => chosen === i).length;
      const allowed = (pick) =>
        pick.every(
          (i, b) => i < 0 || ((!attackers[i].flying || blockers[b].reach) && (!attackers[i].menace || on(pick, i) > 1)),
        );
      const obeyed = (pick) =>
        pick.filter((i, b) => i >= 0 && blockers[b].must).length +
        attackers.reduce(
          (sum, { duty }, i) => sum + (duty === 'lure' ? on(pick, i) : duty ? Math.min(1, on(pick, i)) : 0),
          0,
        );
      const most = Math.max(...every.filter(allowed).map(obeyed));
      for (const pick of every) {
        const blocks = pick.flatMap((i, b) => (i < 0 ? [] : { blocker: game.id(`B${b}`), attacker: game.id(`A${i}`) }));
        expect(blocksRefusal(game.match.table(), 1, blocks) === null).toBe(allowed(pick) && obeyed(pick) === most);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });

  test('thirty menaces that must be blocked are, by sixty blockers', () => {
    const brutes = Array.from({ length: 30 }, (_, i) => fighter(`Brute ${i}`, 1, 1, menace, must('beBlocked')));
    const game = new Arena([brutes, Array(60).fill('Memnite')]);
    game.attack(Object.fromEntries(brutes.map(({ name }) => [name, 'Ben']))).until('blockers');
    expect(game.answer(game.match.question.suggested)).toBeNull();
    expect(game.until('step:damage').life).toEqual([20, 20]);
  });
});
