import { starterCards as cards } from '@uhrwerk/engine/starter';
import { gallery } from '@uhrwerk/scenario/gallery';
import { expect, test } from 'vitest';
import { BAR_STATES, progressOf } from '../casting/progress.ts';
import { lastCast } from './last-cast.ts';
import { Session } from './session.ts';
import { endOf, microstepAt } from './timeline.ts';

const open = (prefix) => new Session(gallery.find(({ id }) => id.startsWith(prefix)).scenario, { cards });
const position = (session) => microstepAt(session.view().cursor).position;
const castFirstCard = (session) => session.act([{ type: 'cast', card: session.match.state.players[0].hand[0] }]);

function walk(session, direction) {
  const stops = [session.view().cursor];
  for (session.step(direction); session.view().cursor !== stops.at(-1); session.step(direction))
    stops.push(session.view().cursor);
  return stops.map(({ move, index }) => `${move.id} ${index}`);
}

test.each(gallery)('$id steps to its end, and back through the same stops', ({ scenario }) => {
  const session = new Session(scenario, { cards });
  const forward = walk(session, 1);
  expect(session.failure).toBeNull();
  expect(session.isAtTip).toBe(true);
  expect(walk(session, -1)).toEqual(forward.toReversed());
});

test('a script stops in each of the eight steps', () => {
  const session = open('01');
  const positions = new Set();
  while (position(session) !== 'casting.cast') {
    session.step(1);
    positions.add(position(session));
  }
  expect([...positions]).toEqual(BAR_STATES.map((state) => `casting.${state}`));
});

test('acting in the past opens a branch, and the script can be taken up again', () => {
  const session = open('01');
  const script = [...session.timeline.line];
  castFirstCard(session);
  expect(session.timeline.line).toHaveLength(2);
  session.follow(session.timeline.alternativesTo(session.timeline.tip)[0]);
  expect(session.timeline.line.map(({ id }) => id)).toEqual(script.map(({ id }) => id));
});

test('a person can take over in the middle of a scripted cast, and is asked only what must be asked', () => {
  const session = open('01');
  while (microstepAt(session.view().cursor).question?.kind !== 'targets') session.step(1);
  session.act([{ type: 'answer', value: [[1]] }]);
  expect(session.match.question.kind).toBe('priority');
  expect(session.match.state.stack).toHaveLength(1);
});

test('trying an input out changes nothing', () => {
  const session = open('01');
  castFirstCard(session);
  const before = session.match.table();
  expect(session.tryOut({ type: 'answer', value: [[before.state.battlefield[0]]] })).toMatchObject({ step: 'targets' });
  expect(session.match.table()).toBe(before);
});

test('a refused cast shows how far it came', () => {
  const session = open('10');
  const { line } = session.timeline;
  const cast = lastCast(session.match.table(), line, endOf(line.find(({ refusal }) => refusal)));
  expect(BAR_STATES.map((state) => progressOf(cast, state)).join(' ')).toBe(
    'done done done idle refused ahead ahead ahead ahead',
  );
});

test('a move that was made before opens no second branch, and keeps what followed it', () => {
  const session = open('01');
  const { root } = session.timeline;
  castFirstCard(session);
  session.act([{ type: 'answer', value: session.match.table().question.suggested }]);
  const { tip } = session.timeline;
  session.follow(root.children[0]);
  session.goTo(endOf(root));
  castFirstCard(session);
  expect(root.children).toHaveLength(2);
  expect(session.view()).toMatchObject({ isPlayed: true });
  expect(session.view().cursor.move).toBe(root.children[1]);
  expect(session.timeline.tip).toBe(tip);
});
