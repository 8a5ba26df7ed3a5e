import { defineCard } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { describe, expect, test } from 'vitest';
import { playScenario } from './index.ts';

const players = [
  {
    name: 'Ana',
    hand: ['Lightning Bolt', 'Raise the Alarm', 'Memnite', 'Blaze'],
    battlefield: ['3 Mountain', '2 Plains', 'Birds of Paradise', { card: 'Hill Giant', id: 'giant' }],
  },
  { name: 'Ben', hand: ['Lightning Bolt'], battlefield: ['Mountain', '2 Grizzly Bears', "Dragon's Claw"] },
  { name: 'Cem' },
];
const play = (script, more = {}) => playScenario({ players, script, ...more }, starterCards);
const failureOf = (...script) => play(script).failure;
const bolt = { cast: 'Lightning Bolt', targets: ['Ben'] };

test('a misspelt word does not make `isNot` hold', () => {
  const isNot = (word) => failureOf({ expect: { card: { giant: { isNot: [word] } } } });
  expect(isNot('Craeture').message).toContain('Did you mean "creature"?');
  expect(isNot('flying')).toBeFalsy();
});

describe('an expectation that does not hold fails with the actual value', () => {
  test.each([
    [{ life: { Ana: 19 } }, 20],
    [{ poison: { Ana: 1 } }, 0],
    [{ points: { Ana: 1 } }, 0],
    [{ table: { Ana: 2 } }, 1],
    [{ counters: { Ana: { energy: 1 } } }, {}],
    [{ pool: { Ana: '{R}' } }, ''],
    [{ hand: { Ben: [] } }, ['Lightning Bolt']],
    [{ hand: { Ben: ['2 Lightning Bolt'] } }, ['Lightning Bolt']],
    [
      { battlefield: { Ben: ['Mountain', 'Grizzly Bears', "Dragon's Claw"] } },
      ["Dragon's Claw", '2 Grizzly Bears', 'Mountain'],
    ],
    [{ graveyard: { Ana: ['Mountain'] } }, []],
    [{ count: { Ana: { library: 59 } } }, 60],
    [{ card: { giant: { zone: 'hand' } } }, 'battlefield'],
    [{ card: { giant: { controller: 'Ben' } } }, 'Ana'],
    [{ card: { giant: { tapped: true } } }, false],
    [{ card: { giant: { pt: '3/4' } } }, '3/3'],
    [{ card: { giant: { damage: 1 } } }, 0],
    [{ card: { giant: { counters: { '+1/+1': 1 } } } }, {}],
    [{ card: { giant: { attachedTo: 'Ben' } } }, 'none'],
    [{ card: { giant: { targets: ['Ben'] } } }, []],
    [{ card: { giant: { is: ['Red', 'flying'] } } }, ['creature', 'Giant', 'red', 'monocolored']],
    [{ card: { giant: { isNot: ['giant'] } } }, ['creature', 'Giant', 'red', 'monocolored']],
    [{ stack: ['Blaze'] }, []],
    [{ turn: { step: 'main2' } }, { player: 'Ana', step: 'main1' }],
    [{ priority: 'Ben' }, 'Ana'],
    [{ turns: ['Ana', 'Ben'] }, ['Ana']],
    [{ direction: 'left' }, 'none'],
    [{ attacks: { Ana: 'Ben' } }, 'none'],
    [{ status: { Ana: 'out' } }, 'playing'],
    [{ result: ['Ana'] }, 'none'],
  ])('%j', (expectation, actual) => {
    const failure = failureOf({ expect: expectation });
    expect(failure.kind).toBe('expectation');
    expect(failure.actual).toEqual(actual);
  });
});

test.each([
  ['a wrong cost', { ...bolt, cost: '{1}{R}' }, { kind: 'expectation', path: ['script', 0, 'cost'], actual: '{R}' }],
  ['a refusal', { ...bolt, targets: ['Mountain'] }, { kind: 'refused', refusal: { step: 'targets' } }],
  ['a refusal elsewhere', { ...bolt, mana: [], rejected: 'targets' }, { expected: 'targets', actual: 'pay' }],
  ['no refusal', { ...bolt, rejected: true }, { kind: 'notRefused' }],
  ['a missing X', { cast: 'Blaze', targets: ['Ben'] }, { kind: 'unanswered' }],
  ['a missing colour', { activate: 'Birds of Paradise' }, { kind: 'unanswered' }],
  [
    'a spare answer',
    { ...bolt, answers: [{ may: true }] },
    { kind: 'unusedAnswer', path: ['script', 0, 'answers', 0] },
  ],
  ['an empty stack', { resolve: 'top' }, { kind: 'unreachable' }],
  [
    'a misspelt name, even where a refusal is expected',
    { ...bolt, targets: ['Grizly Bears'], rejected: true },
    { path: ['script', 0, 'targets', 0], message: expect.stringContaining('Did you mean "Grizzly Bears"?') },
  ],
])('%s fails the scenario', (_, entry, failure) => expect(failureOf(entry)).toMatchObject(failure));

test('a question must be answered, by the right player, unless it should not come up', () => {
  expect(failureOf(bolt, { resolve: 'top' }).kind).toBe('unanswered');
  expect(failureOf(bolt, { resolve: 'top', answers: [{ may: true, by: 'Ana' }] }).kind).toBe('unanswered');
  expect(failureOf(bolt, { resolve: 'top', unasked: ['may'] }).kind).toBe('asked');
  expect(
    failureOf(bolt, { resolve: 'top', answers: [{ may: true, by: 'Ben' }] }, { expect: { life: { Ben: 21 } } }),
  ).toBeNull();
});

test('a refused entry keeps its attempt, and undoes even its passes', () => {
  const { steps, match, start, failure } = play([{ ...bolt, by: 'Ben', mana: [], rejected: 'pay' }]);
  expect(failure).toBeNull();
  expect(steps[0].exchanges[0].input).toEqual({ type: 'pass' });
  expect(steps[0].exchanges.at(-1).outcome.trace.map(({ position }) => position)).toContain('casting.reverse');
  expect(match.save()).toEqual(start);
});

test('a name means the first that is legal, and @ picks another', () => {
  const script = [
    { cast: 'blitzschlag', targets: ['Grizzly Bears@2'] },
    { cast: 'Lightning Bolt', targets: ['Ana'] },
    { expect: { priority: 'Ben' } },
    { resolve: 'all', answers: [{ may: false }, { may: false }] },
    { expect: { card: { 'Grizzly Bears': { zone: 'battlefield' }, 'Grizzly Bears@2': { zone: 'graveyard' } } } },
  ];
  expect(failureOf(...script)).toBeNull();
});

test('a token that is gone can be named, and one that never was can not', () => {
  const gone = { expect: { card: { Soldier: { zone: 'none' } } } };
  const bury = { judge: { move: 'Soldier', to: 'graveyard' } };
  const script = [{ cast: 'Raise the Alarm' }, { resolve: 'all' }, bury, bury, gone];
  expect(failureOf(...script, { ...bolt, targets: ['Soldier'], rejected: 'targets' })).toBeNull();
  expect(failureOf(gone).kind).toBe('unknownName');
});

test('something can happen while a question is open', () => {
  const script = [{ attack: { giant: 'Ben' }, meanwhile: [{ at: 'attackers', concede: 'Cem' }] }];
  expect(failureOf(...script, { expect: { status: { Cem: 'out' }, card: { giant: { tapped: true } } } })).toBeNull();
});

test('a card with unread text fails the scenario, unless a judge stands in', () => {
  const cards = [{ ...defineCard({ name: 'Riddle', cost: '{1}', type: 'Artifact' }), unread: ['Solve it.'] }];
  const more = { cards, players: [{ name: 'Ana', battlefield: ['Riddle'] }, { name: 'Ben' }] };
  expect(play([], more)).toMatchObject({ unautomated: ['Riddle'], failure: { kind: 'unautomated' } });
  expect(play([{ judge: { life: { Ana: 1 } } }], more).failure).toBeNull();
});

test("the engine's objection to a set-up has its path", () => {
  const { failure } = play([], { players: [{ name: 'Ana' }, { name: 'Ana' }] });
  expect(failure).toMatchObject({ kind: 'setup', path: ['players', 1, 'name'] });
});

test.each([
  [{ battlefield: { Ben: ['Mountain', '2 Grizly Bears'] } }, 'battlefield', 'Grizzly Bears'],
  [{ stack: ['Blase'] }, 'stack', 'Blaze'],
])('a misspelt name in %j is pointed out, with the nearest valid one', (expectation, key, nearest) => {
  const { message, path: where } = failureOf({ expect: expectation });
  expect(message).toContain(`Did you mean "${nearest}"?`);
  expect(where.slice(0, 4)).toEqual(['script', 0, 'expect', key]);
});
