import { describe, expect, test } from 'vitest';
import { ANA, BEN, CEM, DIA, ELI, evening } from '../paper/evening.test-support.ts';
import { mostResponsible } from './credit.ts';

const endless = (options) => ({ name: 'endless', ...options });

describe('E3', () => {
  test('of several sources, the most in total counts, then turn order from the active player', () => {
    const game = evening(endless({}), 4);
    game.pass(2);
    const of = (...shares) =>
      mostResponsible(
        game.match.state,
        shares.map(([player, amount]) => ({ player, amount })),
      );
    expect(of([ANA, 2], [BEN, 3], [ANA, 2])).toBe(ANA);
    expect(of([ANA, 2], [DIA, 2], [BEN, 2])).toBe(DIA);
    expect(of()).toBeNull();
  });

  test('nobody scores for themselves or for a concession, but one who goes out too scores', () => {
    const game = evening(endless({ variant: 'timed' }), 4);
    game.send({ type: 'concede', player: DIA });
    game.send({ type: 'eliminate', players: [ANA, BEN], credit: ANA });
    expect(game.seats('points')).toEqual([1, 0, 0, 0]);
    expect(game.match.state.awards).toEqual([
      { player: ANA, points: 1, turn: 1, reason: 'elimination', rule: 'V1.1', from: BEN, elimination: 2 },
    ]);
  });

  test('a corrected credit moves the point and a reward that is still to come', () => {
    const game = evening(endless({ variant: 'timed', reward: 'extra-turn' }), 4);
    game.knockOut(DIA, ANA);
    game.send({ type: 'setCredit', elimination: 0, credit: BEN });
    game.pass(2);
    game.send({ type: 'setCredit', elimination: 0, credit: CEM });
    game.pass(2);
    expect(game.story()).toBe('Ana, Ben, Ben extra, Cem, Dia sits out, Ana');
    expect(game.seats('points')).toEqual([0, 0, 1, 0]);
  });

  test('a corrected credit moves the life of V2.1', () => {
    const game = evening(endless({ variant: 'true-highlander' }), 4);
    game.knockOut(DIA, ANA);
    game.send({ type: 'setCredit', elimination: 0, credit: BEN });
    expect(game.seats('life').slice(0, 2)).toEqual([40, 50]);
  });
});

describe('E4', () => {
  test("an extra turn for each elimination follows the credited player's current or next turn", () => {
    const game = evening(endless({ reward: 'extra-turn' }), 5);
    game.send({ type: 'eliminate', players: [DIA, ELI], credit: ANA });
    game.knockOut(BEN, CEM);
    game.pass(4);
    expect(game.story()).toBe('Ana, Ana extra, Ana extra, Ben sits out, Cem, Cem extra');
  });

  test('500.7: an extra turn that is made later comes before the reward', () => {
    const game = evening(endless({ reward: 'extra-turn' }), 4);
    game.knockOut(DIA, BEN);
    game.pass();
    game.send({ type: 'reportExtraTurn', player: ANA });
    game.pass(3);
    expect(game.story()).toBe('Ana, Ben, Ana extra, Ben extra, Cem');
  });

  test('an extra untap step ends the current turn, unless its player is out by then', () => {
    const game = evening(endless({ reward: 'extra-untap' }), 5);
    game.knockOut(ELI, DIA);
    game.knockOut(DIA, CEM);
    game.pass(2);
    expect(game.story()).toBe('Ana, Cem untaps, Ben, Cem');
  });
});

describe('the variants', () => {
  test('V2: the one who was never eliminated wins', () => {
    const game = evening(endless({ variant: 'true-highlander' }), 3);
    game.knockOut(BEN, CEM);
    game.pass(6);
    expect(game.seats('life')).toEqual([40, 40, 50]);
    game.knockOut(CEM, BEN);
    expect(game.match.state.result).toEqual({ winners: [ANA], rule: 'V2.2' });
  });

  test('V2.2: a latecomer is unbeaten until they go home', () => {
    const game = evening(endless({ variant: 'true-highlander' }), 3);
    game.send({ type: 'join', player: { name: 'Dia' }, after: CEM });
    game.send({ type: 'eliminate', players: [BEN, CEM], credit: ANA });
    expect(game.match.state.result).toBeNull();
    game.send({ type: 'leave', player: DIA });
    expect(game.match.state.result?.winners).toEqual([ANA]);
  });

  test("V3: a point for each removal, and for each of an eliminated player's permanents", () => {
    const game = evening(endless({ variant: 'mutual-destruction' }), 3);
    game.send({ type: 'reportRemoval', by: CEM, controller: ANA });
    expect(game.refusalOf({ type: 'reportRemoval', by: CEM, controller: CEM })).toBe('ownCredit');
    game.send({
      type: 'reportEliminations',
      eliminations: [{ player: CEM, reason: 'life', credit: BEN, permanents: 4 }],
    });
    game.send({ type: 'agree' });
    expect(game.seats('points')).toEqual([0, 4, 1]);
    expect(game.match.state.result).toEqual({ winners: [BEN], rule: 'V3.4' });
  });

  test.each([
    ['22:30', '22:29', false],
    ['22:30', '22:30', true],
    ['22:30', '00:10', true],
    ['22:30', '9:00', false],
    ['00:30', '23:50', false],
    ['00:30', '00:31', true],
    ['24:00', '00:00', true],
  ])('V1.2: closing at %s, it is over at %s: %s', (endsAt, time, over) => {
    const game = evening(endless({ variant: 'timed', endsAt }), 3);
    game.send({ type: 'clock', time });
    expect(game.match.state.result?.winners).toEqual(over ? [ANA, BEN, CEM] : undefined);
  });
});
