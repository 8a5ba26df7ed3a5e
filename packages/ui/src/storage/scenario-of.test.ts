import { randomBot, view } from '@uhrwerk/engine/bots';
import { defineCard } from '@uhrwerk/engine/cards';
import { starterCards as cards, starterDecks } from '@uhrwerk/engine/starter';
import { gallery } from '@uhrwerk/scenario/gallery';
import { readJson } from '@uhrwerk/scenario/link';
import { expect, test } from 'vitest';
import { Session } from '../session/session.ts';
import { endOf, microstepAt } from '../session/timeline.ts';
import { scenarioOf } from './scenario-of.ts';

function reopened(session) {
  const reading = readJson(JSON.stringify(scenarioOf(session)));
  expect(reading.detail).toBeUndefined();
  const again = new Session(reading.scenario, { cards });
  expect(again.failure).toBeNull();
  return again;
}

/** The steps that a shortcut skips are missing from the turn's history. */
const withoutSteps = (key, value) =>
  ['history', 'lastTurn'].includes(key) ? value.filter(({ type }) => type !== 'step') : value;

function momentOf(session) {
  const { position, state, question, refusal } = microstepAt(session.view().cursor);
  return JSON.parse(JSON.stringify({ position, state, asks: question?.kind, refused: refusal?.code }, withoutSteps));
}

const leavesOf = (move) => (move.children.length > 0 ? move.children.flatMap(leavesOf) : [move]);

/** The states in which the lines end, each once. */
function allEnds({ timeline }) {
  const ends = leavesOf(timeline.root).map(({ after: [{ state, question }] }) => ({ state, asks: question?.kind }));
  return [...new Set(ends.map((end) => JSON.stringify(end, withoutSteps)))].sort().map((end) => JSON.parse(end));
}

function playOn(session, inputs, seed) {
  const bot = randomBot(seed);
  for (let count = 0; count < inputs && session.match.question; count++) {
    const { question } = session.match;
    session.act([bot(view(session.match.table(), question.player), question)]);
    session.goTo(endOf(session.timeline.tip));
  }
}

test.each(gallery.filter((_, index) => index % 4 === 1))(
  '$id keeps its script, and opens where it was',
  ({ scenario }) => {
    const session = new Session(scenario, { cards });
    for (let steps = 0; steps < 7; steps++) session.step(1);
    expect(scenarioOf(session).script).toEqual(scenario.script);
    expect(momentOf(reopened(session))).toEqual(momentOf(session));
  },
);

test.each(gallery.filter((_, index) => index < 18 && index % 3 === 0))(
  '$id, played by hand, opens on each stop',
  ({ scenario }) => {
    const session = new Session({ ...scenario, script: [] }, { cards });
    const [card] = session.match.state.players.flatMap(({ hand }) => hand);
    session.act([{ type: 'cast', card }]);
    playOn(session, 4, 1);
    session.goTo(endOf(session.timeline.root));
    do {
      session.step(1);
      expect(momentOf(reopened(session))).toEqual(momentOf(session));
    } while (!session.isAtTip);
  },
);

test.each([1, 2])(
  'a whole game keeps its branches through being saved again and again (seed %i)',
  { timeout: 60_000 },
  (seed) => {
    const players = starterDecks.slice(0, 3).map((deck, index) => ({ name: `P${index}`, deck: deck.cards }));
    let session = new Session({ seed, players }, { cards });
    for (let round = 0; round < 3; round++) {
      playOn(session, 25, seed + round);
      session.goTo(endOf(session.timeline.line.at(-9)));
      playOn(session, 5, 100 + round);
      const again = reopened(session);
      expect(allEnds(again)).toEqual(allEnds(session));
      expect(momentOf(again)).toEqual(momentOf(session));
      session = again;
    }
  },
);

test('acting after a failure keeps the failing script as a branch', () => {
  const script = [{ cast: 'Lightning Bolt', targets: ['Ben'] }, { expect: { life: { Ben: 1 } } }, { resolve: 'all' }];
  const players = [{ name: 'Ana', hand: ['Lightning Bolt'], battlefield: ['Mountain'] }, { name: 'Ben' }];
  const session = new Session({ players, script }, { cards });
  expect(session.failure).toMatchObject({ path: ['script', 1, 'expect', 'life', 'Ben'], actual: 20 });
  expect(scenarioOf(session).script).toEqual(script);
  session.act([{ type: 'pass' }]);
  expect(scenarioOf(session)).toMatchObject({
    script: [script[0], { pass: 'Ana' }],
    timeline: { branches: [{ after: 1, script: script.slice(1) }] },
  });
});

test.each([1, 2])('a game with unread text, and changes by hand at any question, reopens (seed %i)', (seed) => {
  const riddle = defineCard({ name: 'Riddle', cost: '{1}', type: 'Artifact', unread: ['At your upkeep, solve it.'] });
  const deck = ['5 Mountain', '5 Island', '4 Riddle', '4 Lightning Bolt', '4 Prodigal Sorcerer', '4 Memnite'];
  const session = new Session(
    { seed, cards: [riddle], players: ['Ana', 'Ben'].map((name) => ({ name, deck })) },
    { cards },
  );
  for (let round = 0; round < 30 && session.match.question; round++) {
    playOn(session, 2, seed + round);
    const { battlefield, frames } = session.match.state;
    const [card, player] = [battlefield.at(-1), round % 2];
    const edits = [
      { type: 'ruled' },
      { type: 'addMana', player, mana: '{R}{R}' },
      { type: 'createTokens', player, token: 'Food', count: 1 },
      { type: 'addCounters', subject: card, counter: 'oil', count: 1 },
      { type: 'changeCost', card: frames.at(-1)?.source ?? card, action: 'increase', mana: '{1}' },
      { type: 'modify', card, traits: { gets: [1, 1] }, controller: player, until: 'nextTurn' },
      { type: 'trigger', card, ability: null },
    ];
    const edit = edits[(round + seed) % edits.length];
    if (!session.tryOut(edit)) session.act([edit]);
    expect(session.view().fault).toBeNull();
    session.goTo(endOf(session.timeline.tip));
  }
  const again = reopened(session);
  expect(momentOf(again)).toEqual(momentOf(session));
  expect(again.doubts).toEqual(session.doubts);
});
