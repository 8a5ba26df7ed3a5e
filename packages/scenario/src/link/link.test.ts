import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { starterCards as cards } from '@uhrwerk/engine/starter';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gallery } from '../gallery.ts';
import { fromFragment, LIMITS, playTimeline, readJson, readScenario, toFragment } from '../index.ts';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const LINK = fixture('link-v1.txt').trim();
const SAVED = fixture('saved-game-v1.yaml');
const packed = (content) => `#v1.${deflateSync(content).toString('base64url')}`;
const lastOf = (move) => (move.children[0] ? lastOf(move.children[0]) : move);
const everyMove = (move) => [move, ...move.children.flatMap(everyMove)];

// These two files stand for what people have stored. They must never be written again.
describe.each([
  ['link', () => fromFragment(LINK)],
  ['saved game', () => readScenario(SAVED, cards)],
])('a %s of version 1', (_, read) => {
  test('opens whole: position, unfinished action, branch and bots', async () => {
    const { scenario } = await read();
    const { root, cursor, failure } = playTimeline(scenario, cards);
    expect(failure).toBeNull();
    const { position, state } = cursor.move.trace[cursor.index];
    expect([position, state.frames[0].ledger.mana]).toEqual(['casting.cost', '{2}{R}']);
    const ends = everyMove(root).flatMap(({ children, after }) => (children.length > 0 ? [] : after));
    expect(ends.map(({ state, question }) => [state.seats[1].life, question.kind])).toEqual([
      [17, 'divide'],
      [20, 'priority'],
    ]);
    expect([scenario.title, scenario.timeline.bots]).toEqual(['Gül’s Bolt', { Ben: 'greedy' }]);
  });
});

test('a link gives back what went in, with the keys in their order', async () => {
  for (const { scenario } of gallery) {
    expect(JSON.stringify((await fromFragment(await toFragment(scenario))).scenario)).toBe(JSON.stringify(scenario));
  }
});

test.each([
  ['a full stop after it', `${LINK}.`],
  ['a bracket after it', `${LINK}),`],
  ['a line break in it', `${LINK.slice(0, 60)}\r\n ${LINK.slice(60)}`],
  ['an escaped line break in it', `${LINK.slice(0, 60)}%0D%0A${LINK.slice(60)}`],
])('a link with %s opens', async (_, link) => {
  expect(await fromFragment(link)).toEqual(await fromFragment(LINK));
});

test.each([
  ['cut short', LINK.slice(0, -3), 'damaged'],
  ['empty', '#v1.', 'damaged'],
  ['without JSON', packed('players: []'), 'damaged'],
  ['not in UTF-8', packed(Buffer.from([0x22, 0xff, 0x22])), 'damaged'],
  ['without a scenario', packed('null'), 'damaged'],
  ['packed in a later way', '#v2.a~b', 'laterVersion'],
  ['with a later scenario', packed('{"version":2}'), 'laterVersion'],
  ['too long', `#v1.${'a'.repeat(LIMITS.link)}`, 'tooLarge'],
  ['that unpacks to 50 MB', packed(Buffer.alloc(50e6, ' ')), 'tooLarge'],
  ['nested too deep', packed('['.repeat(100_000) + ']'.repeat(100_000)), 'tooLarge'],
  ['with too many values', packed(JSON.stringify(Array(LIMITS.values).fill(0))), 'tooLarge'],
])('a link %s is refused', async (_, link, problem) => {
  expect(await fromFragment(link)).toMatchObject({ ok: false, problem });
});

test('no link is made that could not be opened', async () => {
  expect(await toFragment({ ...gallery[0].scenario, note: 'a'.repeat(LIMITS.characters) })).toBeNull();
});

test('a link with any one character changed or lost is refused, or still says the same', async () => {
  const { scenario } = await fromFragment(LINK);
  const property = fc.asyncProperty(fc.nat(LINK.length - 1), fc.string({ maxLength: 1 }), async (place, char) => {
    const reading = await fromFragment(LINK.slice(0, place) + char + LINK.slice(place + 1));
    if (reading.ok) expect(reading.scenario).toEqual(scenario);
    else expect(['damaged', 'laterVersion']).toContain(reading.problem);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

const pathsIn = (value, path = []) => [
  ...(path.length > 0 ? [path] : []),
  ...(typeof value === 'object' ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, [...path, key])) : []),
];

test('a saved game with any value replaced is refused, or opens, or names its fault: it never crashes', async () => {
  const { scenario } = readScenario(SAVED);
  const plausible = fc.constantFrom(0, 1, 2, 99, 'Ben', 'Mountain', 'targets', 'pay', '__proto__', [], {}, undefined);
  const property = fc.property(
    fc.constantFrom(...pathsIn(scenario)),
    fc.oneof(plausible, fc.jsonValue({ maxDepth: 2 })),
    (path, value) => {
      const changed = structuredClone(scenario);
      path.slice(0, -1).reduce((inner, key) => inner[key], changed)[path.at(-1)] = value;
      const reading = readJson(JSON.stringify(changed));
      if (!reading.ok) return reading.problem === 'laterVersion' || Boolean(reading.detail);
      try {
        return playTimeline(reading.scenario, cards).failure?.kind !== 'crash';
      } catch (error) {
        return 'failure' in error || 'path' in error;
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a game whose inputs no longer fit opens at the first that does not', () => {
  const { scenario } = readScenario(SAVED.replace('8 Mountain', '2 Mountain'), cards);
  const { root, cursor, failure } = playTimeline(scenario, cards);
  expect(failure).toMatchObject({ kind: 'refused', path: ['script', 0], refusal: { step: 'pay' } });
  expect(cursor.move).toBe(lastOf(root));
});
