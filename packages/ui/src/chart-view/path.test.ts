import { expect, test } from 'vitest';
import { DIAGRAMS } from '../chart/diagrams.generated.ts';
import { pathThrough } from './path.ts';

const through = (...positions) => pathThrough('casting', DIAGRAMS.casting, positions);

test('lights the state and the arrows that led to it, however long the game stayed in each', () => {
  const { current, last, taken } = through('turn.priority', 'casting.announce', 'casting.announce', 'casting.choose');
  expect(current.id).toBe('casting.choose');
  expect(last.edges).toMatchObject([{ from: 'casting.announce', to: 'casting.choose' }]);
  expect(taken.size).toBe(2);
});

test('any step rolls back along one arrow', () => {
  const { last } = through('casting.legality', 'casting.reverse');
  expect(last.edges[0].to).toBe('casting.reverse');
  expect(through('casting.pay', 'casting.reverse').last).toBe(last);
});

test('lights the door by which the game has left, and nothing if it was never here', () => {
  expect(through('casting.cast', 'turn.stateBased', 'turn.priority').current).toMatchObject({
    kind: 'door',
    id: 'turn',
  });
  expect(through('turn.upkeep', 'turn.priority')).toMatchObject({ current: undefined, last: undefined });
});
