import { deepStrictEqual } from 'node:assert';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomBot, view } from '../bots/index.ts';
import { createGame } from '../index.ts';
import { starterCardList, starterCards } from '../starter/index.ts';

const LANDS = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'].flatMap((land) => [land, land]);
/** Each of these leaves a mark in the middle of a cast: a trigger, a sacrifice, a choice of colour, a higher cost. */
const MEDDLERS = ['Krark-Clan Ironworks', 'Ichor Wellspring', 'Birds of Paradise', 'Frost Titan', 'Trinisphere'];

const isSpell = ({ faces: [{ types }] }) => types.includes('instant') || types.includes('sorcery');
const someOf = (list, count) => fc.shuffledSubarray(list, { minLength: count, maxLength: count });
const names = (list) => list.map(({ name }) => name);
const permanents = someOf(names(starterCardList.filter((card) => !isSpell(card))), 3);

const situations = fc.record({
  seed: fc.nat(),
  hand: someOf(names(starterCardList.filter(isSpell)), 3),
  others: permanents,
  ours: fc.tuple(permanents, fc.subarray(MEDDLERS)).map((lists) => lists.flat()),
  theirs: fc.tuple(permanents, fc.subarray(MEDDLERS)).map((lists) => lists.flat()),
  picks: fc.iterator(fc.noBias(fc.nat(99)), { minLength: Number.POSITIVE_INFINITY }),
});

/** Steps 7 and 8 are made by hand, one mana ability and one component at a time. */
function nextInput(match, bot, pick) {
  const { question } = match;
  const oneOf = (list) => list[pick % list.length];
  if (question.kind === 'mana' && question.abilities.length > 0 && pick < 60) {
    return { type: 'answer', value: { do: 'activate', ...oneOf(question.abilities) } };
  }
  if (question.kind === 'pay' && question.components.length > 0) {
    const option = oneOf(question.components);
    const value = { component: question.components.indexOf(option), objects: option.candidates.slice(0, option.min) };
    return { type: 'answer', value };
  }
  return bot(view(match.table(), question.player), question);
}

const atRest = (match) => structuredClone({ state: match.state, question: match.question });

test('a cast that is abandoned at any question leaves the game as it was (733.1)', async () => {
  const abandonedIn = new Set();
  const property = fc.property(situations, ({ seed, hand, others, ours, theirs, picks }) => {
    const library = ['Wastes', 'Wastes', 'Wastes'];
    const ana = { name: 'Ana', hand: [...hand, ...others], battlefield: [...LANDS, ...ours], graveyard: hand, library };
    const players = [ana, { name: 'Ben', battlefield: theirs, library }];
    const match = createGame({ seed, players }, { cards: starterCards, askAll: true, shortcuts: false });
    const bot = randomBot(seed);
    while (match.question.kind !== 'priority') match.answer(match.question.suggested);
    const [start, before] = [match.save(), atRest(match)];

    for (const { action } of match.question.options.filter(({ action }) => action.type !== 'play')) {
      match.restore(start);
      match.send({ ...action, manual: true });
      while (match.state.frames.length > 0) {
        const here = match.save();
        abandonedIn.add(`${match.table().position} at depth ${match.state.frames.length}`);
        while (match.state.frames.length > 0) expect(match.send({ type: 'cancel' }).refusal.code).toBe('cancelled');
        deepStrictEqual({ state: match.state, question: match.question }, before);
        match.restore(here);
        match.send(nextInput(match, bot, picks.next().value));
      }
    }
  });
  await fc.assert(property, { seed: 733, numRuns: 8, endOnFailure: true });

  const steps = ['choose', 'targets', 'divide', 'mana', 'pay'].map((step) => `casting.${step} at depth 1`);
  expect([...abandonedIn]).toEqual(expect.arrayContaining([...steps, 'casting.pay at depth 2']));
});
