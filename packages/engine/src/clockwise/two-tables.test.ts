import { expect, test } from 'vitest';
import { ANA, BEN, CEM, comeback, DIA, ELI, evening, FAY, GUS } from '../paper/evening.test-support.ts';
import { tableOf } from './two-tables.ts';

const timed = { name: 'endless', variant: 'timed' } as const;
const states = ({ match }) => [match.table(0).state, match.table(1).state];

test('E7: a player moves with their points, enters there, and can come back', () => {
  const game = evening(timed, 4, 4);
  game.pass(1, 1);
  game.send({ type: 'eliminate', players: [BEN], credit: ANA });
  game.send({ type: 'setCredit', elimination: 0, credit: null });
  game.knockOut(DIA, BEN);
  game.pass(3);
  expect(game.story()).toBe('Ana, Ben sits out, Cem, Dia sits out, Ana, Cem');
  expect(tableOf(states(game), BEN)).toBe(1);
  game.pass(4, 1);
  expect(game.story(1)).toBe(`Eli, Fay, ${comeback('Ben')}`);
  expect(game.seats('points', 1)[BEN]).toBe(1);

  game.knockOut(BEN, FAY, 1);
  game.pass(9, 1);
  expect(game.match.state.order).toEqual([ANA, CEM, BEN, DIA]);
  expect(game.seats('points')).toEqual(game.seats('points', 1));
});

test('E7: those who are out count towards the three, and those who have moved or gone home do not', () => {
  const game = evening(timed, 5, 2);
  game.send({ type: 'leave', player: ELI });
  game.send({ type: 'eliminate', players: [BEN, CEM], credit: null });
  game.pass(3);
  expect(game.seats('status').slice(0, 5)).toEqual(['playing', 'away', 'building', 'playing', 'gone']);
  expect(tableOf(states(game), ELI)).toBe(0);
});

test('both tables end and are scored together, at the closing time that either has set', () => {
  const game = evening(timed, 3, 3);
  game.knockOut(FAY, ELI, 1);
  game.send({ type: 'setClosingTime', time: '23:00' }, 1);
  game.send({ type: 'clock', time: '23:00' });
  expect(states(game).map(({ result }) => result?.winners)).toEqual([[ELI], [ELI]]);
  expect(game.match.table(1).position).toBe('table.over');
});

test('V2.2 counts the unbeaten of both tables', () => {
  const game = evening({ name: 'endless', variant: 'true-highlander' }, 3, 3);
  game.send({ type: 'eliminate', players: [ANA, BEN, CEM], credit: null });
  game.knockOut(DIA, FAY, 1);
  expect(game.match.state.result).toBeNull();
  game.knockOut(ELI, FAY, 1);
  expect(game.match.state.result?.winners).toEqual([FAY]);
});

test('a latecomer has one number at both tables, and is not sent on', () => {
  const game = evening(timed, 3, 3);
  game.send({ type: 'join', player: { name: 'Gus' }, after: DIA }, 1);
  game.send({ type: 'join', player: { name: 'Hal' }, after: ANA });
  game.pass(1, 1);
  expect(game.match.table(1).state.turn).toMatchObject({ player: GUS, kind: 'buildUp' });
  expect(game.match.state.order).toEqual([ANA, GUS + 1, BEN, CEM]);
});

test('a deserted table rests, takes nobody from the other, and wakes for a latecomer', () => {
  const game = evening(timed, 4, 2);
  for (const player of [ELI, FAY]) game.send({ type: 'leave', player }, 1);
  game.pass(1, 1);
  expect(game.match.table(1)).toMatchObject({ position: 'table.deserted', question: null });
  game.knockOut(BEN);
  game.pass(4);
  expect(game.seats('status')[BEN]).toBe('building');
  game.send({ type: 'join', player: { name: 'Gus' }, after: ELI }, 1);
  expect(game.match.table(1).question).toMatchObject({ kind: 'paperTurn', player: GUS });
});
