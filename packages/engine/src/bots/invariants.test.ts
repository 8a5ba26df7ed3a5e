import { expect, test } from 'vitest';
import { Arena } from '../../test/arena.ts';
import { createGame } from '../index.ts';
import { starterCards } from '../starter/index.ts';
import { slotOf } from '../state/ids.ts';
import { defaultInput } from './bot.ts';
import { checkInvariants } from './index.ts';

const buildUp = (state) => Object.assign(state, { turn: { ...state.turn, kind: 'buildUp', buildUp: 1 }, present: [0] });

test.each([
  ['listed twice', ({ state }) => state.battlefield.push(state.battlefield[0])],
  ['no battlefield lists', ({ state }) => state.battlefield.pop()],
  ['which is not there', ({ state }) => state.players[0].hand.push(state.battlefield[0])],
  ['now owns', ({ state }) => Object.assign(state.objects[slotOf(state.battlefield.pop())], { zone: 'none' })],
  [
    '704.5g applies',
    ({ state }) => [
      Object.assign(state, { timestamp: 400 }),
      state.objects.find(({ card }) => card === 'Memnite').damage++,
    ],
  ],
  ['nothing is asked', (table) => Object.assign(table, { question: null })],
  ['Ana is out, but is asked', ({ state }) => Object.assign(state.seats[0], { status: 'out' })],
  ['belongs to a player who is out', ({ state }) => Object.assign(state.seats[1], { status: 'out' })],
  ['2 points, but reasons for 0', ({ state }) => Object.assign(state.seats[2], { points: 2 })],
  ['involves Ben', ({ state }) => buildUp(state).history.push({ subject: 1, player: 1, source: null, by: 0 })],
  ['has changed Ben', ({ state }, before) => [buildUp(before.state), buildUp(state).seats[1].life--]],
])('finds a game of which it must say "%s"', (fault, spoil) => {
  const { match } = new Arena([['Forest'], ['Memnite'], []], { name: 'endless', variant: 'timed' });
  const [before, after] = [structuredClone(match.save()), structuredClone(match.save())];
  expect(checkInvariants(match, before)).toEqual([]);
  spoil(after[0], before[0]);
  match.restore(after);
  expect(checkInvariants(match, before).join('\n')).toContain(fault);
});

test('a build-up turn that ends with its builder does not hold for the next player to re-enter', () => {
  const players = ['Ana', 'Ben', 'Cem', 'Dora'].map((name) => ({ name, deck: Array(20).fill('Forest') }));
  const match = createGame({ format: { name: 'endless', variant: 'timed' }, players }, { cards: starterCards });
  const playUntil = (isThere) => {
    while (!isThere(match.state)) match.send(defaultInput(match.question));
  };
  playUntil(({ turn }) => turn.number > 0);
  for (const player of [1, 2]) match.send({ type: 'concede', player });
  playUntil(({ turn }) => turn.kind === 'buildUp');

  const before = match.save();
  match.send({ type: 'concede', player: 1 });
  expect(match.question).toMatchObject({ kind: 'mulligan', player: 2 });
  expect(checkInvariants(match, before)).toEqual([]);
});
