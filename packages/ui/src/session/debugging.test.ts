import { starterCards } from '@uhrwerk/engine/starter';
import { compileCard } from '@uhrwerk/oracle';
import { expect, test } from 'vitest';
import { difference } from '../developer/difference.ts';
import { rulingOf } from '../ruling/ruling.ts';
import { atQuestion, atState, sessionAt } from '../stage/situations.ts';
import { Session } from './session.ts';
import { microstepAt } from './timeline.ts';

const BOLT = 'bolt-under-three-effects';
const IRONWORKS = 'ironworks-and-waiting-triggers';
const here = (session) => microstepAt(session.view().cursor);

function breaksIn(session, on, value) {
  const stops = [];
  session.breakpoints = [{ on, value }];
  for (session.run(1); !session.isAtTip; session.run(1)) stops.push(here(session).position);
  return stops;
}

test.each([
  ['state', 'casting.targets', ['casting.targets']],
  ['event', 'damage', ['resolution.instruction']],
  ['rule', '704.5', ['turn.stateBased']],
  ['rule', '601.2F', ['casting.cost']],
  ['rule', '60', []],
  ['card', 'Trinisphere', ['casting.cost']],
])('a breakpoint on the %s %s', (on, value, stops) => {
  expect(breaksIn(sessionAt(BOLT), on, value)).toEqual(stops);
});

test('a breakpoint on the state of a seat', () => {
  expect(breaksIn(sessionAt('who-gets-the-credit'), 'state', 'seat.out')).toEqual(['turn.stateBased']);
});

test('a breakpoint stops a move as it is made', () => {
  const session = sessionAt(BOLT, atQuestion('targets'));
  session.breakpoints = [{ on: 'event', value: 'mana' }];
  session.act([{ type: 'answer', value: [[1]] }]);
  expect(here(session).position).toBe('casting.mana');
});

test('over passes a mana ability, into enters it, and out leaves it', () => {
  const [over, into] = [sessionAt(IRONWORKS, atQuestion('mana')), sessionAt(IRONWORKS, atQuestion('mana'))];
  for (const _ of [1, 2]) {
    over.stride('over');
    into.stride('into');
  }
  expect([here(over).position, here(over).state.triggers.length]).toEqual(['casting.mana', 1]);
  expect([here(into).position, here(into).state.frames.length]).toEqual(['casting.announce', 2]);
  into.stride('out');
  expect(here(into).state).toEqual(here(over).state);
  into.stride('out');
  expect(here(into).position).toMatch(/^turn/);
});

test('a cast is made again by hand with the choices so far', () => {
  const session = sessionAt('x-comes-first', atQuestion('targets'));
  const x = ({ state }) => state.objects.find(({ zone }) => zone === 'stack').memory.x;
  const chosen = x(here(session));
  session.payByHand();
  session.act([{ type: 'answer', value: [[1]] }]);
  expect([session.match.question.kind, x(here(session))]).toEqual(['mana', chosen]);
});

test('a difference names what came and went in a list, and the path to any other value', () => {
  expect(difference({ a: [1, 2], b: { c: 1 }, d: [3, 4] }, { a: [2, 5], b: { c: 2 }, d: [4, 3] })).toEqual([
    { path: ['a'], before: [1], after: [5] },
    { path: ['b', 'c'], before: 1, after: 2 },
    { path: ['d'], before: [3, 4], after: [4, 3] },
  ]);
});

test('a ruling counts mana abilities as step 7', () => {
  const { timeline, match } = sessionAt(IRONWORKS, atState('casting.cost'));
  const text = rulingOf({ timeline, game: match.table(), locale: 'en' }, timeline.actionAt(1));
  expect(text.match(/^\d/gm).join('')).toBe('12345678');
  expect(text).toMatch(/^7\. .*Myr Retriever triggers/m);
});

test('a ruling begins with what lies open, and quotes an event that never happened', () => {
  const oracle_text = 'If a card would be put into a graveyard from anywhere, exile it instead.';
  const tomb = compileCard({
    name: 'Tomb',
    layout: 'normal',
    card_faces: [{ name: 'Tomb', mana_cost: '{1}', type_line: 'Artifact', colors: [], oracle_text }],
  });
  const bears = { card: 'Grizzly Bears', tapped: true, counters: { '+1/+1': 1 } };
  const players = [
    { name: 'Ana', hand: ['Lightning Bolt'], battlefield: ['Mountain'], graveyard: ['2 Shock'] },
    { name: 'Ben', battlefield: [bears, 'Tomb'] },
  ];
  const script = [{ cast: 'Lightning Bolt', targets: ['Ben'] }, { resolve: 'all' }];
  const { timeline, match } = new Session({ cards: [tomb], players, script }, { cards: starterCards });
  const text = rulingOf({ timeline, game: match.table(), locale: 'en' }, timeline.line);
  expect(text).toMatch(/Graveyard: 2 × Shock\nBen, 20 life: Grizzly Bears \(tapped, 1 × \+1\/\+1\)/);
  expect(text).toContain('Tomb replaces the event “Lightning Bolt goes to the graveyard”.');
});
