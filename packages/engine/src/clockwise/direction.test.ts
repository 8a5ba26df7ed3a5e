import { describe, expect, test } from 'vitest';
import { ANA, BEN, CEM, comeback, DIA, evening } from '../paper/evening.test-support.ts';
import { createPaperGame } from '../paper/index.ts';
import { attackablePlayers, neighbourInDirection } from './direction.ts';

const attacks = ({ state }) => state.seats.map((_, player) => neighbourInDirection(state, player));

describe('the direction of attack', () => {
  test('U2: it picks the neighbour, and leaves turn order alone', () => {
    const game = evening({ name: 'clockwise', direction: 'right' }, 4);
    expect(attacks(game.match)).toEqual([DIA, ANA, BEN, CEM]);
    game.pass(4);
    expect(game.story()).toBe('Ana, Ben, Cem, Dia, Ana');
  });

  test('U2: the seed rolls it', () => {
    const players = [{ name: 'Ana' }, { name: 'Ben' }, { name: 'Cem' }];
    const rolls = () =>
      Array.from(
        { length: 20 },
        (_, seed) => createPaperGame({ seed, format: { name: 'clockwise' }, players }).state.direction,
      );
    expect(new Set(rolls())).toEqual(new Set(['left', 'right']));
    expect(rolls()).toEqual(rolls());
  });

  test('free-for-all has none: anyone may be attacked', () => {
    const game = evening({}, 3);
    expect(game.match.state.direction).toBeNull();
    expect(attackablePlayers(game.match.state, BEN)).toEqual([ANA, CEM]);
  });

  test('U3 and U6: it can be reversed while three are in', () => {
    const game = evening({ name: 'clockwise' }, 3);
    game.send({ type: 'reportReversal' });
    expect(attacks(game.match)).toEqual([CEM, ANA, BEN]);
    game.knockOut(CEM);
    expect(game.match.send({ type: 'reportReversal' }).refusal).toMatchObject({ code: 'noReversal', rule: 'U6' });
  });

  test('E2 and E8: the shared front lasts until the first full turn', () => {
    const game = evening({ name: 'endless' }, 3);
    game.knockOut(BEN);
    game.pass(5);
    expect(game.match.state.turn).toMatchObject({ player: BEN, buildUp: 3 });
    expect(attacks(game.match)).toEqual([CEM, null, ANA]);
    expect(game.match.send({ type: 'reportReversal' }).refusal?.rule).toBe('E8');
    game.pass();
    expect(attacks(game.match)).toEqual([BEN, CEM, ANA]);
  });
});

describe('U4: a roll each round', () => {
  const format = { name: 'endless', reversal: 'each-round' } as const;

  test('comes before a sit-out and before build-up turns at the starting seat', () => {
    const game = evening(format, 3);
    game.knockOut(ANA);
    game.pass(9);
    expect(game.story()).toBe(`Ana, Ben, Cem, roll, Ana sits out, Ben, Cem, roll, ${comeback('Ana')}, Ben`);
  });

  test('does not come before an extra turn', () => {
    const game = evening(format, 3);
    game.pass(2);
    game.send({ type: 'reportExtraTurn', player: ANA });
    game.pass(2);
    expect(game.story()).toBe('Ana, Ben, Cem, Ana extra, roll, Ana');
  });

  test('still comes when the starting player has gone home', () => {
    const game = evening(format, 4);
    game.send({ type: 'leave', player: ANA });
    game.pass(4);
    expect(game.story()).toBe('Ana, Ben, Cem, Dia, roll, Ben');
  });

  test('comes after a latecomer who sits just before the starting player', () => {
    const game = evening(format, 3);
    game.send({ type: 'join', player: { name: 'Zoe' }, after: CEM });
    game.pass(7);
    expect(game.story()).toBe(`Ana, Ben, Cem, ${comeback('Zoe')}, roll, Ana`);
  });
});
