import { createGame } from '@uhrwerk/engine';
import { greedyBot, randomBot, view } from '@uhrwerk/engine/bots';
import { starterCards as cards, starterCardList, starterDecks } from '@uhrwerk/engine/starter';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gallery } from '../gallery.ts';
import { playScenario, RUNNER_SETTINGS, readScenario, recordScenario, setupOf, writeScenario } from '../index.ts';

/** A step that a shortcut skips leaves no event. */
const statesOf = (match) =>
  match
    .save()
    .map(({ state }) => ({ ...state, history: withoutSteps(state.history), lastTurn: withoutSteps(state.lastTurn) }));

const withoutSteps = (events) => events.filter(({ type }) => type !== 'step');
const isAtRest = (match) => match.save().every(({ question }) => !question || question.kind === 'priority');

/** Through the file, as a user would. */
function replayed(base, moves, settings) {
  const text = writeScenario(recordScenario(base, moves, { cards, settings }));
  const reading = readScenario(text, cards);
  expect(reading.problem, text).toBeUndefined();
  const { failure, match } = playScenario(reading.scenario, cards);
  expect(failure, text).toBeNull();
  return match;
}

test.each(gallery)('$id, recorded from its own inputs, ends the same', ({ scenario }) => {
  const { steps, match } = playScenario(scenario, cards);
  const moves = steps.flatMap(({ exchanges, refusal }) => (refusal ? [] : exchanges));
  expect(statesOf(replayed(scenario, moves, RUNNER_SETTINGS))).toEqual(statesOf(match));
});

const LANDS = ['4 Plains', '4 Island', '4 Swamp', '4 Mountain', '4 Forest'];
const anyCards = fc.array(fc.constantFrom(...starterCardList.map(({ name }) => name)), {
  minLength: 25,
  maxLength: 25,
});
const seat = fc.oneof(
  fc.constantFrom(...starterDecks).map((deck) => ({ deck: deck.cards })),
  anyCards.map((names) => ({ battlefield: LANDS, hand: names.slice(0, 10), library: names.slice(10), life: 12 })),
);

const games = fc.record({
  seed: fc.nat(),
  seats: fc.array(seat, { minLength: 2, maxLength: 4 }),
  format: fc.constantFrom(
    { name: 'free-for-all' },
    { name: 'clockwise' },
    { name: 'clockwise', reversal: 'each-round' },
    { name: 'endless', variant: 'mutual-destruction', reward: 'extra-turn' },
  ),
  settings: fc.record({ askAll: fc.boolean(), shortcuts: fc.boolean() }),
  bot: fc.constantFrom(randomBot, greedyBot),
  meddling: fc.array(fc.integer({ min: 1, max: 150 }), { maxLength: 4 }),
});

/** What a person does and a bot does not. */
function meddle(count, player) {
  const inputs = [
    { type: 'cancel' },
    { type: 'setLife', player, life: 7 },
    { type: 'answer', value: 'no' },
    { type: 'concede', player },
  ];
  return inputs[count % inputs.length];
}

test('a bot game in any settings replays to the same state', { timeout: 120_000 }, async () => {
  const property = fc.property(games, ({ seed, seats, format, settings, bot, meddling }) => {
    const base = { seed, format, players: seats.map((zones, index) => ({ name: `P${index + 1}`, ...zones })) };
    const match = createGame(setupOf(base, cards), { cards, ...settings });
    const bots = seats.map((_, index) => bot(seed + index));
    const moves = [];
    while (match.question && (moves.length < 150 || !isAtRest(match))) {
      const { question } = match;
      const input = meddling.includes(moves.length)
        ? meddle(moves.length, question.player)
        : bots[question.player](view(match.table(), question.player), question);
      moves.push({ input });
      match.send(input);
    }
    expect(statesOf(replayed(base, moves, settings))).toEqual(statesOf(match));
  });
  await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
});

const duel = {
  players: [{ name: 'Ana', hand: ['Lightning Bolt'], battlefield: ['Mountain', 'Hill Giant'] }, { name: 'Ben' }],
};
const { state } = createGame(setupOf(duel, cards), { cards });
const [bolt, mountain] = [state.players[0].hand[0], state.battlefield[0]];
const cast = { input: { type: 'cast', card: bolt } };
const aim = (target) => ({ input: { type: 'answer', value: [[target]] } });

test('a script reads as a person would write it, and keeps a refused cast but no cancelled one', () => {
  const moves = [cast, { input: { type: 'cancel' } }, cast, aim(mountain), cast, aim(1)];
  moves.push({ input: { type: 'pass' } }, { input: { type: 'pass' } });
  expect(recordScenario(duel, moves, { cards, settings: { shortcuts: false } }).script).toEqual([
    { cast: 'Lightning Bolt', targets: ['Mountain'], rejected: 'targets' },
    { cast: 'Lightning Bolt', targets: ['Ben'] },
    { resolve: 'all' },
  ]);
});

test('an action that is under way stays out of the script', () => {
  const { script, timeline } = recordScenario(duel, [cast], { cards });
  expect(script).toEqual([]);
  expect(timeline).toEqual({ unfinished: [{ cast: 'Lightning Bolt', open: 'targets' }] });
});
