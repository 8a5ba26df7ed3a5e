import { beforeAll, describe, expect, test } from 'vitest';
import { starterGame, withLife } from '../../test/starter-games.ts';
import { createGame } from '../index.ts';
import { starterCards as cards } from '../starter/index.ts';
import { greedyBot, PASS, playGame, randomBot } from './index.ts';

const json = (value) => JSON.parse(JSON.stringify(value));

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const inner of Object.values(Object.freeze(value))) freeze(inner);
}

/** What players would call the same position. */
const position = ({ seats, players, battlefield, objects, turn, step, random, result }) => ({
  cards: objects.map(({ id, zone, tapped, damage, counters }) => ({ id, zone, tapped, damage, counters })),
  zones: players.map(({ library, hand, graveyard }) => ({ library, hand, graveyard })),
  ...{ seats, battlefield, turn, step, random, result },
});

describe.each([
  ['free-for-all', 2, 1],
  ['clockwise', 3, 1],
  ['mutual-destruction', 3, 1],
  ['timed', 8, 2],
])('%s with %i players', (format, seats, tables) => {
  const setup = withLife(starterGame(format, seats, 11, tables), 4);
  const record = () => {
    const moves = [];
    const onInput = (match, sent) => moves.push({ ...sent, after: match.save() });
    const { error } = playGame({
      setup,
      cards,
      bots: [randomBot, greedyBot, greedyBot],
      maxTurns: Math.min(12 * seats, 40),
      onInput,
    });
    expect(error?.message).toBeUndefined();
    return moves;
  };
  let moves;
  beforeAll(() => {
    moves = record();
  });

  test('the same seed gives the same game, and so do its inputs', () => {
    expect(record().map(({ input }) => input)).toEqual(moves.map(({ input }) => input));
    const match = createGame(setup, { cards, trace: true });
    for (const { input, table } of moves) match.send(json(input), table);
    expect(match.state).toEqual(moves.at(-1).after[0].state);
  });

  test('a game that is saved as JSON at every question goes on identically', () => {
    const match = createGame(setup, { cards });
    for (const { input, table, after } of moves) {
      match.restore(json(match.save()));
      match.send(input, table);
      expect(match.table(table).question).toEqual(after[table].question);
    }
    expect(json(match.state)).toEqual(json(moves.at(-1).after[0].state));
  });

  test('nothing that was handed out is written to again', () => {
    const match = createGame(setup, { cards, trace: true });
    for (const { input, table } of moves) {
      freeze(match.save().map(({ state, question }) => [state, question]));
      freeze(match.send(input, table).trace.map(({ state }) => state));
    }
    expect(match.state).toEqual(moves.at(-1).after[0].state);
  });

  test('shortcuts skip only passes of players who could do nothing', () => {
    const [slow, quick] = [false, true].map((shortcuts) => createGame(setup, { cards, shortcuts }));
    const isIdle = ({ question }) =>
      question?.kind === 'priority' && question.options.every(({ manaAbility }) => manaAbility);
    const moment = ({ state, question }) =>
      [state.turn.number, state.step, state.stack, question?.player, question?.kind].join();
    const isBehind = (table) => isIdle(slow.table(table)) && moment(slow.table(table)) !== moment(quick.table(table));
    for (const { input, table } of moves) {
      for (let each = 0; each < tables; each++) while (isBehind(each)) slow.send(PASS, each);
      expect(position(slow.table(table).state)).toEqual(position(quick.table(table).state));
      slow.send(input, table);
      quick.send(input, table);
    }
  });
});
