import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LOCALES, voiceOf } from '../../text/index.ts';
import { deadlineOf } from '../closing.ts';
import { Game } from '../game.ts';
import { describeStep } from '../narration.ts';
import { csvReport, textReport } from '../results/report.ts';
import { NAMES, PASS, sampleGame, WHOLE_EVENING } from '../samples.ts';
import { readGame, replay, UnreadableGame, writeGame } from './file.ts';

const EVERY_KIND = [
  { do: 'join', player: 'Zoë', after: 'Ben' },
  { do: 'reseat', player: 'Zoë', after: 'Eli' },
  { do: 'extraTurn', player: 'Ana' },
  { do: 'point', player: 'Ben' },
  { do: 'direction', direction: 'right' },
  { do: 'closingTime', time: '00:30' },
  PASS,
  ...WHOLE_EVENING.slice(0, 7),
  { do: 'credit', player: 'Cem', nth: 1, credit: null },
  { do: 'leave', player: 'Dia' },
  ...Array(6).fill(PASS),
  { do: 'timeUp' },
];
const { evening } = sampleGame(NAMES.slice(0, 5), EVERY_KIND, {
  reversal: 'each-round',
  variant: 'mutual-destruction',
});
evening.goTo(evening.done - 2);
const TEXT = writeGame(evening);
const read = (...parts) => readGame(new Blob(parts));

test.each([
  ['as it was written', TEXT],
  ['after a Windows editor', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`],
  ['on one line', JSON.stringify(JSON.parse(TEXT))],
])('a game opens %s, with what can be redone', async (_, text) => {
  const opened = await read(text);
  expect([opened.tables, opened.lastTables]).toEqual([evening.tables, evening.lastTables]);
  expect(writeGame(opened)).toBe(TEXT);
});

test('version 1 opens as it always has', () => {
  const at = '2027-01-05T19:10:00+01:00';
  const { tables } = replay({
    kind: 'uhrwerk-table',
    version: 1,
    startedAt: '2027-01-05T18:00:00Z',
    format: { name: 'endless', reversal: 'each-round', reward: null, variant: 'timed', endsAt: '23:00' },
    tables: [{ players: ['Ana', 'Ben', 'Cem'], starts: 'Cem', direction: 'left' }],
    undone: 0,
    log: [
      { at, table: 1, do: 'eliminate', players: [{ player: 'Ben', reason: 'poison', credit: 'Ana' }] },
      { at, table: 1, do: 'pass' },
      { at, table: 1, do: 'pass', rolls: ['right'] },
    ],
  });
  const [{ seats, direction }] = tables;
  expect(seats.map(({ name, status, points }) => `${name} ${status} ${points}`)).toEqual([
    'Cem playing 0',
    'Ana playing 1',
    'Ben waiting 0',
  ]);
  expect(direction).toBe('right');
});

test.each([
  [TEXT.slice(0, -20), /cut short/],
  ['{"title": "A scenario"}', /no saved game of the table companion/],
  [TEXT.replace('"version": 1', '"version": 2'), /version 2.*newer Uhrwerk/],
  [TEXT.replace('"version": 1', '"version": "1"'), /“version”/],
  [TEXT.replace('"each-round"', '"often"'), /“format.reversal”/],
  [TEXT.replace('"starts": "Ana"', '"starts": "Ida"'), /Ida starts, but has no seat/],
  [TEXT.replace('"by":-13', '"by":"13"'), /Entry 8 of the log: “by”/],
  [TEXT.replace('"after":"Eli"', '"after":"Ida"'), /Entry 2 of the log/],
  [TEXT.padEnd(5_000_001), /larger than 5 MB/],
])('fault %# is named', (text, message) => expect(read(text)).rejects.toThrow(message));

const pathsIn = (value) =>
  Object.entries(value ?? {}).flatMap(([key, inner]) => [
    [key],
    ...(typeof inner === 'object' ? pathsIn(inner).map((path) => [key, ...path]) : []),
  ]);
const at = (value, path) => path.reduce((inner, key) => inner?.[key], value);

test('a damaged game is refused with a reason, or else is whole enough to show and to save', async () => {
  const paths = fc.constantFrom(...pathsIn(JSON.parse(TEXT)));
  const values = fc.oneof(
    paths.map((path) => at(JSON.parse(TEXT), path)),
    fc.constantFrom(undefined, null, '', ' ', '24:00', '7pm', '0000-01-01T00:00:00Z', -1, 0, 2, 2 ** 53 - 1, [], {}),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const outcomes = new Set();
  const property = fc.property(fc.array(fc.tuple(paths, values), { minLength: 1, maxLength: 2 }), (damage) => {
    const saved = JSON.parse(TEXT);
    for (const [path, value] of damage)
      Reflect.set(Object(at(saved, path.slice(0, -1))), path.at(-1), structuredClone(value));
    outcomes.add(attempt(JSON.parse(JSON.stringify(saved))));
  });
  await fc.assert(property, { numRuns: 300 });
  expect(outcomes).toEqual(new Set(['opened', 'refused']));
}, 60_000);

function attempt(saved) {
  let opened;
  try {
    opened = replay(saved);
  } catch (error) {
    if (!(error instanceof UnreadableGame)) throw error;
    for (const locale of LOCALES) expect(error.explain(locale)).not.toMatch(/undefined|NaN/);
    return 'refused';
  }
  expect(replay(JSON.parse(writeGame(opened))).tables).toEqual(opened.tables);
  opened.goTo(opened.steps.length);
  const view = new Game(opened).view();
  const voice = voiceOf('en', { state: view.tables[0] });
  const shown = [deadlineOf(view), textReport(voice, view), csvReport(voice, view)];
  expect([...shown, ...view.steps.map((step) => describeStep(voice, step))].join()).not.toMatch(/undefined|NaN/);
  return 'opened';
}
