import { expect, test } from 'vitest';
import { ANA, BEN, CEM, comeback, DIA, evening } from '../paper/evening.test-support.ts';

const endless = { name: 'endless', variant: 'timed' } as const;

test('E5 to E9: out, waiting, building, playing', () => {
  const game = evening(endless, 3);
  game.send({ type: 'setPoison', player: BEN, poison: 10 });
  game.send({ type: 'setLife', player: BEN, life: 7 });
  game.knockOut(BEN);
  const statuses = [game.seats('status')[BEN]];
  for (const turns of [1, 2, 3]) {
    game.pass(turns);
    statuses.push(game.seats('status')[BEN]);
  }
  expect(statuses).toEqual(['out', 'waiting', 'building', 'playing']);
  expect(game.story()).toBe(`Ana, Ben sits out, Cem, Ana, ${comeback('Ben')}`);
  expect(game.match.state.seats[BEN]).toMatchObject({ life: 40, poison: 0 });
});

test('E5: extra turns that were due are dropped, and only the turn reaching the seat counts', () => {
  const game = evening(endless, 3);
  game.send({ type: 'reportExtraTurn', player: ANA });
  game.send({ type: 'reportExtraTurn', player: CEM });
  game.knockOut(ANA);
  game.pass(4);
  expect(game.story()).toBe('Ana, Cem extra, Ben, Cem, Ana sits out, Ben');
});

test('E8: a builder is alone, gains no extra turn, and starts again if eliminated', () => {
  const game = evening(endless, 3);
  game.knockOut(BEN);
  game.pass(3);
  expect(game.match.state.present).toEqual([BEN]);
  expect(game.refusalOf({ type: 'reportExtraTurn', player: BEN })).toBe('buildingUp');
  game.send({ type: 'concede', player: BEN });
  game.pass();
  expect(game.match.state.present).toEqual([ANA, CEM]);
  game.pass(2);
  expect(game.story()).toBe('Ana, Ben sits out, Cem, Ana, Ben build-up, Cem, Ana, Ben sits out, Cem');
});

test('E10: with nobody in, the turn goes round until they are back', () => {
  const game = evening(endless, 3);
  game.send({ type: 'eliminate', players: [ANA, BEN, CEM], credit: null });
  game.pass(4);
  expect(game.story()).toBe(`Ana, Ben sits out, Cem sits out, Ana sits out, ${comeback('Ben')}`);
  expect(game.match.state.result).toBeNull();
});

test('E11: a latecomer behind the turn waits for it to come round', () => {
  const game = evening(endless, 3);
  game.pass();
  game.send({ type: 'join', player: { name: 'Zoe' }, after: ANA });
  game.pass(7);
  expect(game.story()).toBe(`Ana, Ben, Cem, Ana, ${comeback('Zoe')}, Ben`);
});

test('E12: one who goes home takes no more turns, and can still win on points', () => {
  const game = evening(endless, 4);
  game.knockOut(DIA, ANA);
  game.send({ type: 'leave', player: ANA });
  game.send({ type: 'leave', player: DIA });
  game.pass(3);
  expect(game.story()).toBe('Ana, Ben, Cem, Ben');
  expect(game.match.state.order).toEqual([BEN, CEM]);
  game.send({ type: 'leave', player: BEN });
  game.send({ type: 'leave', player: CEM });
  expect(game.match.state.result?.winners).toEqual([ANA]);
});

test('a seat order put right keeps the turn with its player', () => {
  const game = evening({ ...endless, reversal: 'each-round' }, 4);
  game.send({ type: 'reseat', player: ANA, after: CEM });
  game.pass(4);
  expect(game.story()).toBe('Ana, Dia, Ben, Cem, roll, Ana');
});
