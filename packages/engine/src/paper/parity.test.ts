import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../index.ts';
import { starterCards } from '../starter/index.ts';
import { Evening } from './index.ts';

const NAMES = ['Ana', 'Ben', 'Cem', 'Dia', 'Eli', 'Fay', 'Gus'];
const AT = '2027-01-05T19:00:00.000Z';
const DECK = Array(60).fill('Wastes');

const seat = fc.nat(NAMES.length - 1);
const table = fc.nat(1);
const reversal = fc.constantFrom('on-creature', 'each-round');
const games = fc.oneof(
  fc.record({
    format: fc.record({ name: fc.constant('clockwise'), reversal }),
    sizes: fc.tuple(fc.integer({ min: 3, max: 7 })),
  }),
  {
    weight: 5,
    arbitrary: fc.record({
      format: fc.record({
        name: fc.constant('endless'),
        reversal,
        reward: fc.constantFrom(null, 'extra-untap', 'extra-turn'),
        variant: fc.constantFrom(null, 'timed', 'true-highlander', 'mutual-destruction'),
      }),
      sizes: fc.constantFrom([3], [5], [7], [4, 3], [5, 2]),
    }),
  },
);
const loss = fc.record({ victim: seat, credit: fc.option(seat), permanents: fc.nat(9) });
const events = fc.oneof(
  { weight: 8, arbitrary: fc.record({ kind: fc.constant('pass'), table }) },
  fc.record({ kind: fc.constant('reverse'), table }),
  fc.record({ kind: fc.constant('extraTurn'), table, player: seat }),
  {
    weight: 2,
    arbitrary: fc.record({
      kind: fc.constant('eliminate'),
      table,
      losses: fc.array(loss, { minLength: 1, maxLength: 2 }),
    }),
  },
);

/** The game with cards, in which a turn is every step of it and everyone passes priority. */
function withCards(format, tables) {
  const players = tables.flatMap((names, table) => names.map((name) => ({ name, table, deck: DECK })));
  const match = createGame(
    { format: { ...format, direction: 'left' }, players },
    { cards: starterCards, shortcuts: false, askAll: true },
  );
  const rolls = [];
  const settle = (table) => {
    const question = () => match.table(table).question;
    for (let asked = question(); asked && asked.kind !== 'priority'; asked = question()) {
      if (asked.kind === 'roll') rolls.push(asked.suggested);
      expect(match.answer(asked.suggested, table).refusal).toBeNull();
    }
  };
  const send = (input, table) => {
    const { refusal } = match.send(input, table);
    settle(table);
    return refusal;
  };
  const passTurn = (table) => {
    const { number } = match.table(table).state.turn;
    while (match.table(table).state.turn.number === number) expect(send({ type: 'pass' }, table)).toBeNull();
    return null;
  };
  for (const table of tables.keys()) settle(table);
  return { match, rolls, send, passTurn };
}

const essentials = ({ turn, order, direction, seats, result, rewards, extraTurns }) => ({
  turn,
  order,
  direction,
  result,
  rewards,
  extraTurns,
  seats: seats.map(({ name, status, points, life, beaten }) => ({ name, status, points, life, beaten })),
});

test('the same eliminations, reversals and turns give the same order, status and score as with cards', async () => {
  const seen = new Set();
  const property = fc.property(games, fc.array(events, { minLength: 30, maxLength: 50 }), (game, evening) => {
    const format = { reward: null, variant: null, endsAt: null, ...game.format };
    const [first, second] = game.sizes;
    const tables = [NAMES.slice(0, first), ...(second ? [NAMES.slice(first, first + second)] : [])];
    const full = withCards(format, tables);
    const plans = tables.map((players) => ({ players, starts: players[0], direction: 'left' }));
    const paper = new Evening({ startedAt: AT, format, tables: plans });

    for (const event of evening) {
      if (paper.tables[0].result) break;
      const table = event.table % tables.length;
      const { order, turn } = paper.tables[table];
      const id = (index) => order[index % order.length];
      const [action, refusal] = playWithCards(full, event, table, id);
      const entry = { ...action, at: AT, table: table + 1, rolls: full.rolls.splice(0) };
      expect(paper.add(entry)).toEqual(refusal);
      // With cards, a turn whose player has left runs out by itself if nobody is there to get priority (800.4j).
      if (action.do !== 'pass' && full.match.table(table).state.turn.number > turn.number) {
        expect(paper.add({ ...entry, do: 'pass' })).toBeNull();
      }
      expect(paper.tables.map(essentials)).toEqual(full.match.save().map(({ state }) => essentials(state)));
      for (const { position } of paper.steps.at(-1)?.happenings ?? []) seen.add(position);
    }
  });
  await fc.assert(property, { numRuns: 40 });
  const between = ['extraUntap', 'extraTurn', 'newRound', 'sitOut', 'reEntry', 'buildUp', 'firstFullTurn'];
  expect([...seen]).toEqual(expect.arrayContaining(between.map((state) => `table.${state}`)));
}, 60_000);

/** Returns the same thing as the companion's action, and how the game with cards took it. */
function playWithCards(full, event, table, id) {
  if (event.kind === 'pass') return [{ do: 'pass' }, full.passTurn(table)];
  if (event.kind === 'reverse') return [{ do: 'reverse' }, full.send({ type: 'reportReversal' }, table)];
  if (event.kind === 'extraTurn') {
    const player = id(event.player);
    return [{ do: 'extraTurn', player: NAMES[player] }, full.send({ type: 'reportExtraTurn', player }, table)];
  }
  const eliminations = event.losses.map(({ victim, credit, permanents }) => ({
    player: id(victim),
    reason: 'effect',
    credit: credit === null ? null : id(credit),
    permanents,
  }));
  const players = eliminations.map((out) => ({ ...out, player: NAMES[out.player], credit: NAMES[out.credit] ?? null }));
  return [{ do: 'eliminate', players }, full.send({ type: 'reportEliminations', eliminations }, table)];
}
