import { expect, test } from 'vitest';
import { Evening, gainsOf, rollPlan, standingsOf } from './index.ts';

const PLAYERS = ['Ana', 'Ben', 'Cem', 'Dia'];
const FORMAT = { name: 'endless', reversal: 'on-creature', reward: null, variant: 'timed', endsAt: null };
const at = (minute: number) => new Date(Date.UTC(2027, 0, 5, 19, minute)).toISOString();
const out = (player, credit, permanents = 0) => ({
  do: 'eliminate',
  players: [{ player, reason: 'life', credit, permanents }],
});

function played(format, actions, starts = 'Ana') {
  const tables = [{ players: PLAYERS, starts, direction: 'right' }];
  const evening = new Evening({ startedAt: at(0), format: { ...FORMAT, ...format }, tables });
  for (const [minute, action] of actions.entries()) {
    expect(evening.add({ ...action, at: at(minute), table: 1 })).toBeNull();
  }
  return evening;
}

const places = ({ tables }) => standingsOf(tables).map(({ player, place }) => `${place} ${PLAYERS[player]}`);

test('it begins with the starting player and the direction of its plan', () => {
  const [{ turn, seats, order, direction }] = played({}, [], 'Cem').tables;
  expect(order.map((player) => seats[player].name)).toEqual(['Cem', 'Dia', 'Ana', 'Ben']);
  expect([seats[turn.player].name, direction]).toEqual(['Cem', 'right']);
});

test('anyone may be rolled to start, in either direction', () => {
  const rolled = Array.from({ length: 100 }, (_, minute) => rollPlan(FORMAT, [PLAYERS], at(minute)).tables[0]);
  expect(new Set(rolled.map(({ starts, direction }) => starts + direction)).size).toBe(8);
});

test('undo and redo reach every moment, across checkpoints', () => {
  const evening = played({ reversal: 'each-round' }, []);
  const moments = [evening.tables];
  for (let tap = 0; tap < 100; tap++) {
    evening.add({ at: at(tap), table: 1, ...(tap % 2 ? { do: 'pass' } : { do: 'life', player: 'Ben', by: tap }) });
    moments.push(evening.tables);
  }
  for (const done of [99, 0, 64, 63, 100, 31, 32, 33]) {
    evening.goTo(done);
    expect(evening.tables).toEqual(moments[done]);
  }
});

test('a new entry replaces what was undone, and a refused one does not', () => {
  const evening = played({}, Array(70).fill({ do: 'life', player: 'Ana', by: 1 }));
  evening.goTo(30);
  expect(evening.add({ do: 'life', player: 'Zoe', by: 1, at: at(0), table: 1 })?.code).toBe('noSuchPlayer');
  expect(evening.steps).toHaveLength(70);
  for (let tap = 0; tap < 5; tap++) evening.add({ do: 'life', player: 'Ana', by: -2, at: at(0), table: 1 });
  evening.goTo(33);
  expect([evening.steps.length, evening.tables[0].seats[0].life]).toEqual([35, 64]);
});

test.each(['left', 'right'])('a roll is written down, and a written roll of %s holds', (roll) => {
  const round = Array(3).fill({ do: 'pass' });
  const rolled = played({ reversal: 'each-round' }, [...round, { do: 'pass' }]);
  expect(rolled.steps[3].entry.rolls).toEqual([rolled.tables[0].direction]);
  expect(played({ reversal: 'each-round' }, [...round, { do: 'pass', rolls: [roll] }]).tables[0].direction).toBe(roll);
});

test('a corrected credit scores at the time of its elimination', () => {
  const { tables, steps } = played({ variant: 'mutual-destruction' }, [
    out('Ben', 'Ana', 4),
    { do: 'point', player: 'Dia' },
    { do: 'credit', player: 'Ben', nth: 1, credit: 'Cem' },
  ]);
  expect(gainsOf(tables, steps)).toEqual([
    { at: at(0), player: 2, amount: 4 },
    { at: at(1), player: 3, amount: 1 },
  ]);
});

test('standings go by points, and level players share a place', () => {
  expect(places(played({}, [out('Ana', 'Cem'), out('Cem', 'Dia')]))).toEqual(['1 Dia', '1 Cem', '3 Ben', '3 Ana']);
});

test('in a plain game they go by who lasted longest', () => {
  const evening = played({ name: 'clockwise', variant: null }, [
    out('Ben', 'Ana'),
    out('Ana', 'Dia'),
    out('Dia', null),
  ]);
  expect(places(evening)).toEqual(['1 Cem', '2 Dia', '3 Ana', '4 Ben']);
});
