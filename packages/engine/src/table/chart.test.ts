import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ANA, BEN, CEM, DIA, evening } from '../paper/evening.test-support.ts';
import { awardsOf, createPaperGame, inTurnOrder, playerAfter, SetupError } from '../paper/index.ts';

describe('the table chart', () => {
  test('an ordinary change of turn is one microstep, also past an empty seat', () => {
    const game = evening({ name: 'clockwise' }, 3);
    game.knockOut(BEN);
    expect(game.send({ type: 'pass' }).trace.map(({ position }) => position)).toEqual(['table.nextTurn', 'paper.turn']);
    expect(game.story()).toBe('Ana, Cem');
  });

  test('the state does not grow with the turns', () => {
    const game = evening({ name: 'endless' }, 3);
    game.pass(102);
    const size = JSON.stringify(game.match.state).length;
    game.pass(600);
    expect(JSON.stringify(game.match.state)).toHaveLength(size);
  });

  test('800.4j: turn order goes on from the seat of an active player who has left', () => {
    const game = evening({}, 4);
    game.pass();
    game.send({ type: 'leave', player: BEN });
    expect(inTurnOrder(game.match.state)).toEqual([CEM, DIA, ANA]);
    expect(playerAfter(game.match.state, BEN)).toBe(CEM);
  });

  test.each([
    [[BEN, CEM], [ANA]],
    [[ANA, BEN, CEM], []],
  ])('U7: with %j out, the winners are %j', (players, winners) => {
    const game = evening({ name: 'clockwise' }, 3);
    game.send({ type: 'eliminate', players, credit: null });
    expect(game.match.state.result).toEqual({ winners, rule: 'U7' });
    expect(game.refusalOf({ type: 'pass' })).toBe('gameOver');
  });

  test.each([
    [{ type: 'concede', player: 9 }, 'noSuchPlayer'],
    [{ type: 'concede', player: 'length' }, 'noSuchPlayer'],
    [{ type: 'concede', player: BEN }, 'notInGame'],
    [{ type: 'concede', player: DIA }, 'notAtThisTable'],
    [{ type: 'join', player: { name: ' ana' }, after: ANA }, 'nameTaken'],
    [{ type: 'join', after: ANA }, 'malformed'],
    [{ type: 'clock', time: '25:00' }, 'notATime'],
    [{ type: 'setLife', player: ANA, life: 1.5 }, 'malformed'],
    [{ type: 'eliminate', players: [], credit: null }, 'malformed'],
    [{ type: 'reportEliminations', eliminations: [null] }, 'malformed'],
    [{ type: 'setCredit', elimination: 1, credit: ANA }, 'noSuchElimination'],
    [{ type: 'setCredit', elimination: 0, credit: BEN }, 'ownCredit'],
    [{ type: 'reportRemoval', by: ANA, controller: CEM }, 'notInThisFormat'],
  ])('%j is refused as %s, and changes nothing', (input, code) => {
    const game = evening({ name: 'endless' }, 3, 3);
    game.knockOut(BEN);
    const before = game.match.save();
    expect(game.refusalOf(input)).toBe(code);
    expect(game.match.save()).toEqual(before);
  });
});

const named = (count) => Array.from({ length: count }, (_, index) => ({ name: `Player ${index}` }));

test.each([
  [{ players: named(1) }, '2 to 16 players'],
  [{ players: named(17) }, '2 to 16 players'],
  [{ players: [{ name: 'Ana' }, { name: 'ANA' }] }, 'Two players are named ANA'],
  [{ players: [...named(2), { name: 'Cem', table: 1 }] }, 'second table'],
  [{ players: named(3), format: { name: 'clockwise', reward: 'extra-turn' } }, 'Only the endless format'],
  [{ players: named(3), format: { name: 'endless', variant: 'fast' } }, 'must be one of timed'],
  [{ players: named(3), format: { name: 'endless', endsAt: 'late' } }, 'no time of day'],
])('a bad set-up names its fault: %#', (setup, message) => {
  expect(() => createPaperGame(setup)).toThrow(SetupError);
  expect(() => createPaperGame(setup)).toThrow(message);
});

const player = fc.nat(8);
const input = fc.oneof(
  { weight: 12, arbitrary: fc.constant({ type: 'pass' }) },
  {
    weight: 4,
    arbitrary: fc.record({
      type: fc.constant('eliminate'),
      players: fc.array(player, { minLength: 1, maxLength: 2 }),
      credit: player,
    }),
  },
  fc.record({ type: fc.constantFrom('leave', 'concede', 'reportExtraTurn', 'reseat'), player, after: player }),
  fc.record({ type: fc.constant('join'), player: fc.record({ name: fc.constantFrom('Yan', 'Zoe') }), after: player }),
  fc.record({ type: fc.constant('setCredit'), elimination: fc.nat(3), credit: player }),
);
const format = fc.record({
  name: fc.constant('endless'),
  reversal: fc.constantFrom('on-creature', 'each-round'),
  reward: fc.constantFrom(null, 'extra-turn', 'extra-untap'),
  variant: fc.constantFrom('timed', 'true-highlander'),
});

test('whatever happens at two tables, each player has one seat, points have reasons, and a reload changes nothing', async () => {
  const moves = fc.array(fc.tuple(input, fc.nat(1)), { maxLength: 120, size: 'max' });
  const property = fc.property(format, moves, (format, moves) => {
    const players = named(8).map((seat, index) => ({ ...seat, table: index % 2 }));
    const [match, reloaded] = [0, 1].map(() => createPaperGame({ format, players, rollStartingPlayer: true }));
    for (const [input, table] of moves) {
      match.send(input, table);
      reloaded.restore(JSON.parse(JSON.stringify(reloaded.save())));
      reloaded.send(input, table);
      const states = [match.table(0).state, match.table(1).state];
      for (const [player, { status, points }] of states[table].seats.entries()) {
        expect(states.filter(({ order }) => order.includes(player))).toHaveLength(status === 'gone' ? 0 : 1);
        expect(awardsOf(states, player).reduce((sum, award) => sum + award.points, 0)).toBe(points);
      }
      expect(states[0].result).toEqual(states[1].result);
    }
    expect([0, 1].map((table) => reloaded.table(table).state)).toEqual([0, 1].map((table) => match.table(table).state));
  });
  await fc.assert(property, { numRuns: 30, seed: 1 });
}, 30_000);
