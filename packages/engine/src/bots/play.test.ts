import { describe, expect, test } from 'vitest';
import { starterGame, withLife } from '../../test/starter-games.ts';
import { createGame } from '../index.ts';
import { starterCards as cards } from '../starter/index.ts';
import { answer, defaultInput, greedyBot, mergeSummaries, PASS, playGame, randomBot, simulate } from './index.ts';

const bots = [greedyBot, randomBot];
const duel = starterGame('free-for-all', 2, 1);

test.each([
  ['free-for-all', 2],
  ['free-for-all', 5],
  ['clockwise', 3],
  ['clockwise', 7],
  ['timed', 4],
  ['true-highlander', 3],
  ['mutual-destruction', 4],
])('%s: %i bots play it to its end with every invariant intact', (format, seats) => {
  const report = playGame({ setup: starterGame(format, seats, seats), cards, bots, check: true });
  expect(report.error?.message).toBeUndefined();
  expect(report.winners).not.toBeNull();
  expect(report.casts).toBeGreaterThan(seats);
});

test('players change tables with every invariant intact', () => {
  let moves = 0;
  const onInput = (match) => {
    moves = match.state.seats.reduce((sum, seat) => sum + seat.moves, 0);
  };
  const setup = withLife(starterGame('timed', 8, 1, 2), 3);
  const report = playGame({ setup, cards, bots, maxTurns: 80, check: true, onInput });
  expect(report.error?.message).toBeUndefined();
  expect(moves).toBeGreaterThan(0);
});

test('a run is the same however it is split into jobs', () => {
  const run = (first, games) => simulate({ setup: duel, cards, bots: [randomBot], seed: 5, first, games });
  expect(mergeSummaries([run(0, 2), run(2, 4)])).toEqual(run(0, 6));
  expect(new Set(run(0, 6).lengths).size).toBeGreaterThan(1);
});

test('the turn limit ends a timed game by agreement, and leaves another unfinished', () => {
  const cut = (format) => playGame({ setup: starterGame(format, 3, 1), cards, bots, maxTurns: 6 });
  expect(cut('timed')).toMatchObject({ turns: 6, winners: [0, 1, 2], error: null });
  expect(cut('clockwise')).toMatchObject({ turns: 6, winners: null, error: null });
});

test('the greedy bot beats the random one from either seat', () => {
  const wins = [0, 1, 2, 3].map((deck) => {
    const setup = {
      players: duel.players.map(({ name }) => ({ ...starterGame('free-for-all', 1, deck).players[0], name })),
    };
    return (
      simulate({ setup, cards, bots, games: 5 }).wins[0] +
      simulate({ setup, cards, bots: bots.toReversed(), games: 5 }).wins[1]
    );
  });
  expect(Math.min(...wins)).toBeGreaterThanOrEqual(7);
});

describe('a faulty bot', () => {
  const play = (answerer) => playGame({ setup: duel, cards, bots: [() => answerer, greedyBot] });

  test('that is always refused does not hold up the game', () => {
    const report = play(() => answer('nonsense'));
    expect(report).toMatchObject({ error: null, winners: [1] });
    expect(report.refusals).toBeGreaterThan(0);
  });

  test('cannot act as the judge', () => {
    expect(play(() => ({ type: 'setLife', player: 1, life: 0 })).error).toMatchObject({ kind: 'bot' });
  });

  test('that throws leaves a record which plays up to that moment', () => {
    const { error } = play((view, question) => {
      if (view.table.turn.number >= 5) throw new Error('Out of ideas');
      return defaultInput(question);
    });
    expect(error).toMatchObject({ kind: 'bot', message: expect.stringContaining('Out of ideas') });
    const match = createGame(error.setup, { cards });
    for (const { input, table } of error.inputs) match.send(input, table);
    expect([match.state.turn.number, match.question.player]).toEqual([5, 0]);
  });

  test('that never lets its turn end is reported', () => {
    const idol = { name: 'Idol', manaCost: null, colors: [], supertypes: [], types: ['artifact'], subtypes: [] };
    const card = { ...idol, abilities: [{ kind: 'activated', cost: [], body: { effects: [] } }] };
    const setup = { players: [{ name: 'Ana', battlefield: [{ card, token: true }] }, { name: 'Ben' }] };
    const fidget =
      () =>
      (view, { options }) =>
        view.table.stack.length > 0 ? PASS : options[0].action;
    expect(playGame({ setup, cards, bots: [fidget] }).error?.kind).toBe('stuck');
  });
});
