import { createGame } from '@uhrwerk/engine';
import { starterCards as cards } from '@uhrwerk/engine/starter';
import { expect, test } from 'vitest';
import { playScenario, RUNNER_SETTINGS, readScenario, recordScenario, setupOf, writeScenario } from '../index.ts';

const players = [
  {
    name: 'Ana',
    hand: ['Lightning Bolt', 'Divination', '2 Forest'],
    battlefield: ['2 Mountain', 'Island', 'Hill Giant', { card: 'Craw Wurm', summoningSick: true }],
    graveyard: ['Memnite'],
  },
  { name: 'Ben', battlefield: ['Grizzly Bears', 'Birds of Paradise', 'Soul Warden'] },
];
const judge = (ruling) => ({ judge: ruling });
const card = (name, facts) => ({ expect: { card: { [name]: facts } } });
const life = (totals) => ({ expect: { life: totals } });
const bolt = { cast: 'Lightning Bolt', targets: ['Ben'] };
const nextTurn = { advance: { player: 'Ben', step: 'main1' } };
const spirit = { subtypes: ['Spirit'], size: [1, 2], colors: ['W'], keywords: ['flying'] };

const SCRIPTS = {
  'tapping and untapping': [
    judge({ tap: ['Mountain', 'Mountain'] }),
    card('Mountain@2', { tapped: true }),
    judge({ untap: 'Mountain' }),
    card('Mountain@1', { tapped: false }),
  ],
  counters: [
    judge({ counters: { 'Hill Giant': { '+1/+1': 3 }, Ana: { energy: 2 } } }),
    judge({ counters: { 'Hill Giant': { '+1/+1': -1 } } }),
    { expect: { card: { 'Hill Giant': { pt: '5/5' } }, counters: { Ana: { energy: 2 } } } },
  ],
  'cards and mana': [
    judge({ draw: { Ben: 2 }, mana: { Ana: '{U}{U}' } }),
    { expect: { count: { Ben: { hand: 2 } }, pool: { Ana: '{U}{U}' }, command: { Ana: [], Ben: [] } } },
  ],
  'tokens, which trigger': [
    judge({ create: { player: 'Ana', token: spirit } }),
    card('Spirit', { pt: '1/2', is: ['white', 'flying'] }),
    judge({ create: { player: 'Ben', token: 'Treasure', count: 2 } }),
    judge({ create: { player: 'Ben', token: { copyOf: 'Hill Giant' } } }),
    { resolve: 'all' },
    { expect: { count: { Ben: { battlefield: 6 } }, life: { Ben: 22 } } },
  ],
  'a line in the cost of one card': [
    judge({ cost: { card: 'Divination', reduce: '{2}' } }),
    { cast: 'Divination', cost: '{U}' },
    { ...bolt, cost: '{R}' },
  ],
  'a line in a total that is locked in': [
    { ...bolt, meanwhile: [{ at: 'mana', ...judge({ cost: { card: 'Lightning Bolt', increase: '{2}' } }) }] },
    card('Island', { tapped: true }),
  ],
  'characteristics and control, for a duration': [
    judge({ change: { card: 'Island', types: ['creature'], size: [2, 2], gets: [1, 0], gains: ['flying'] } }),
    judge({ change: { card: 'Birds of Paradise', loses: 'all', controller: 'Ana' }, until: 'forever' }),
    card('Island', { pt: '3/2', is: ['land', 'creature', 'flying'] }),
    nextTurn,
    card('Island', { isNot: ['creature'] }),
    card('Birds of Paradise', { controller: 'Ana', isNot: ['flying'] }),
  ],
  'a change to a spell, which its permanent keeps (400.7a)': [
    judge({ move: 'Memnite', to: 'hand' }),
    { cast: 'Memnite' },
    judge({ change: { card: 'Memnite', size: [4, 4] }, until: 'forever' }),
    { resolve: 'all' },
    card('Memnite', { zone: 'battlefield', pt: '4/4' }),
  ],
  triggers: [
    judge({ trigger: { card: 'Soul Warden', ability: 1 } }),
    judge({ trigger: 'Hill Giant' }),
    { expect: { stack: ['ability of Hill Giant', 'ability of Soul Warden'] } },
    { resolve: 'all' },
    life({ Ben: 21 }),
  ],
  allowing: [
    judge({ allow: { Ana: 'playAnotherLand', Memnite: 'play', 'Craw Wurm': 'attackAtOnce' } }),
    { play: 'Forest' },
    { play: 'Forest' },
    { cast: 'Memnite' },
    judge({ allow: { Ana: 'castWithFlash' } }),
    { cast: 'Divination' },
    { resolve: 'all' },
    { attack: { 'Craw Wurm': 'Ben' } },
  ],
  forbidding: [
    judge({ forbid: { Ben: 'beTargeted', 'Hill Giant': 'attack' } }),
    { ...bolt, rejected: true },
    judge({ forbid: { Ana: 'cast' }, ruled: true }),
    { cast: 'Divination', rejected: true },
    { attack: { 'Hill Giant': 'Ben' }, rejected: true },
  ],
};

test.each(Object.entries(SCRIPTS))('%s: played, recorded and played again', (_, script) => {
  const { scenario, problem } = readScenario(writeScenario({ players, script }), cards);
  expect(problem).toBeUndefined();
  const { failure, steps, match } = playScenario(scenario, cards);
  expect(failure).toBeNull();
  const moves = steps.flatMap(({ exchanges, refusal }) => (refusal ? [] : exchanges));
  const text = writeScenario(recordScenario(scenario, moves, { cards, settings: RUNNER_SETTINGS }));
  const again = playScenario(readScenario(text, cards).scenario, cards);
  expect(again.failure, text).toBeNull();
  expect(again.match.state).toEqual(match.state);
});

function table() {
  const match = createGame(setupOf({ players }, cards), { cards, shortcuts: false });
  return { match, id: (name) => match.state.objects.find((object) => object.card === name).id };
}

test('changes outlive the reversal of a cast', () => {
  const { match, id } = table();
  match.send({ type: 'cast', card: id('Divination'), manual: true });
  match.send({ type: 'addCounters', subject: id('Hill Giant'), counter: 'oil', count: 1 });
  match.send({ type: 'changeCost', card: id('Divination'), action: 'reduce', mana: '{2}' });
  expect(match.question.owed).toBe('{U}');
  match.send({ type: 'cancel' });
  expect(match.state.objects.find(({ card }) => card === 'Hill Giant').counters).toEqual({ oil: 1 });
  match.send({ type: 'cast', card: id('Divination'), manual: true });
  expect(match.question.owed).toBe('{U}');
});

test('a change to a token that was made by hand follows it through the reversal of an activation', () => {
  const setup = setupOf({ players: [{ name: 'Ana', battlefield: ['Mind Stone', 'Island'] }, players[1]] }, cards);
  const match = createGame(setup, { cards, shortcuts: false });
  const tokens = () => match.state.objects.filter(({ kind, zone }) => kind === 'token' && zone === 'battlefield');
  match.send({ type: 'activate', card: match.state.battlefield[0], ability: 1, manual: true });
  expect(match.question.kind).toBe('mana');
  match.send({ type: 'createTokens', player: 0, token: 'Clue', count: 1 });
  match.send({ type: 'createTokens', player: 0, token: 'Food', count: 1 });
  match.send({ type: 'tap', card: tokens()[0].id });
  match.send({ type: 'addCounters', subject: tokens()[1].id, counter: 'oil', count: 1 });
  match.send({ type: 'cancel' });
  expect(tokens()).toMatchObject([
    { copied: { name: 'Clue' }, tapped: true },
    { copied: { name: 'Food' }, tapped: false, counters: { oil: 1 } },
  ]);
});

test.each([
  ['noSuchObject', () => ({ type: 'tap' })],
  ['notAsked', (id) => ({ type: 'tap', card: id('Memnite') })],
  ['malformed', () => ({ type: 'addCounters', subject: 0, counter: '__proto__', count: 1 })],
  ['malformed', () => ({ type: 'addMana', player: 0, mana: '{X}' })],
  ['noSuchPlayer', () => ({ type: 'draw', player: 7, count: 1 })],
  ['malformed', () => ({ type: 'createTokens', player: 0, token: null, count: 1 })],
  ['malformed', (id) => ({ type: 'modify', card: id('Island'), traits: { size: [1] }, until: 'forever' })],
  ['malformed', () => ({ type: 'forbid', subject: 0, action: 'block', until: 'forever' })],
  ['noSuchAbility', (id) => ({ type: 'trigger', card: id('Island'), ability: 0 })],
  ['pastLimit', () => ({ type: 'createTokens', player: 0, token: 'Clue', count: 9_999 })],
])('refused as %s, with the game as it was', (code, input) => {
  const { match, id } = table();
  const before = match.state;
  expect(match.send(input(id)).refusal.code).toBe(code);
  expect(match.state).toEqual(before);
});
