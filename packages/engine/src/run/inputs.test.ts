import { deepStrictEqual } from 'node:assert';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { answer, Chance, defaultInput, randomBot, view } from '../bots/index.ts';
import { createGame } from '../index.ts';
import { starterCards as cards, starterCardList } from '../starter/index.ts';

const LANDS = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'].flatMap((land) => [land, land]);
const NAMES = starterCardList.map(({ name }) => name);
const CREATURES = starterCardList.filter(({ faces }) => faces[0].types.includes('creature')).map(({ name }) => name);

/** The questions of a few bot games that stop for everything, up to 25 of each kind. */
function momentsOfPlay() {
  const moments = [];
  for (let seed = 1; seed <= 8; seed++) {
    const chance = new Chance(seed);
    const players = ['Ana', 'Ben', 'Cem'].map((name) => ({
      name,
      hand: chance.some(NAMES, 9, 9),
      battlefield: [...LANDS, ...chance.some(CREATURES, 3, 3)],
      library: LANDS,
    }));
    const match = createGame({ seed, format: { name: 'clockwise' }, players }, { cards, askAll: true });
    const bot = randomBot(seed);
    for (let sent = 0; sent < 250 && match.question; sent++) {
      const { question } = match;
      moments.push({ match, question, saved: match.save(), position: match.table().position });
      if (match.send(bot(view(match.table(), question.player), question)).refusal && match.question === question)
        match.send(defaultInput(question));
    }
  }
  const ofEachKind = [...Map.groupBy(moments, ({ question }) => question.kind).values()];
  return ofEachKind.flatMap((all) => new Chance(0).some(all, 25, 25));
}

const moments = momentsOfPlay();

const number = fc.oneof(fc.integer({ min: -2, max: 5 }), fc.integer({ min: 0x20000, max: 0x20060 }), fc.double());
const anything = fc.oneof(number, fc.array(number), fc.array(fc.array(number)), fc.jsonValue({ maxDepth: 2 }));
const TYPES = [
  'cast',
  'activate',
  'play',
  'answer',
  'cancel',
  'move',
  'concede',
  'setLife',
  'join',
  'start',
  'xstate.stop',
];
const inputs = fc.record(
  {
    type: fc.constantFrom(...TYPES),
    ...Object.fromEntries(['card', 'face', 'ability', 'value', 'player', 'to', 'life'].map((key) => [key, anything])),
  },
  { requiredKeys: ['type'] },
);

test('the games ask most kinds of question', () => {
  expect(new Set(moments.map(({ question }) => question.kind)).size).toBeGreaterThan(14);
});

test('any input is taken, reverses a cast, or is refused and changes nothing', async () => {
  const attempts = fc.oneof(inputs, anything.map(answer), anything);
  const property = fc.property(fc.constantFrom(...moments.keys()), attempts, (index, input) => {
    const { match, saved } = moments[index];
    match.restore(saved);
    const { refusal } = match.send(input);
    if (refusal?.step === null) deepStrictEqual(match.save(), saved);
    else expect(match.question ?? match.state.result).not.toBeNull();
  });
  await fc.assert(property, { seed: 1, numRuns: 4000 });
});

function offersOf(question) {
  switch (question.kind) {
    case 'priority':
      return question.options.map(({ action }) => action);
    case 'alternative':
    case 'addMana':
    case 'color':
    case 'player':
      return question.options.map(answer);
    case 'targets': {
      const [slot, ...more] = question.slots;
      return slot?.min === 1 && more.length === 0 ? slot.candidates.map((id) => answer([[id]])) : [];
    }
    case 'cards':
      return question.min === 1 ? question.candidates.map((id) => answer([id])) : [];
    case 'x':
      return [answer(question.min), answer(question.affordable)];
    case 'mana':
      return question.abilities.map((ability) => answer({ do: 'activate', ...ability }));
    default:
      return [defaultInput(question)];
  }
}

test('every answer that is offered passes its step', () => {
  let tried = 0;
  for (const { match, question, saved, position } of moments) {
    const ownStep = question.kind === 'priority' ? 'announce' : position.split('.')[1];
    for (const input of offersOf(question)) {
      match.restore(saved);
      const { refusal } = match.send(input);
      expect([null, ownStep], JSON.stringify({ input, refusal })).not.toContain(refusal?.step);
      tried++;
    }
  }
  expect(tried).toBeGreaterThan(500);
});
