import { starterCards } from '@uhrwerk/engine/starter';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playScenario } from '../run/index.ts';
import { readScenario } from './read.ts';

const FILE = `title: 1994
rules: [702.20, 601.2f]
players:
  - name: Ana
    battlefield: [3 Mountain]
    hand: [Lightning Bolt]
  - name: Ben
script:
  - cast: Lightning Bolt
    targets: [Ben]
    cost: "{R}"
  - expect:
      life: { Ben: 20 }
`;

const read = (text) => readScenario(text, starterCards);

test('numbers that are text stay as typed', () => {
  expect(read(FILE).scenario).toMatchObject({ title: '1994', rules: ['702.20', '601.2f'] });
});

test("a player's zones keep their order", () => {
  expect(Object.keys(read(FILE).scenario.players[0])).toEqual(['name', 'battlefield', 'hand']);
});

test('a path leads to its line, or to the nearest one that is there', () => {
  expect(read(FILE).lineOf(['script', 1, 'expect', 'life', 'Ben'])).toBe(13);
  expect(read(FILE).lineOf(['script', 0, 'rejected'])).toBe(9);
});

test.each([
  ['a byte order mark', `\uFEFF${FILE}`],
  ['Windows line ends', FILE.replaceAll('\n', '\r\n')],
  ['old Mac line ends', FILE.replaceAll('\n', '\r')],
  ['document markers', `---\n${FILE}---\n`],
  ['an alias', FILE.replace('name: Ben', 'name: &ben Ben').replace('[Ben]', '[*ben]')],
  ['JSON', JSON.stringify(read(FILE).scenario, null, '\t')],
])('%s changes nothing', (_, text) => {
  expect(read(text).scenario).toEqual(read(FILE).scenario);
});

test.each([
  [
    'hand: [Lightning Bolt]',
    'hand: [Lightening Bolt]',
    6,
    'Unknown card "Lightening Bolt". Did you mean "Lightning Bolt"?',
  ],
  ['hand: [Lightning Bolt]', 'hand: [Thalia, Guardian of Thraben]', 6, 'A name with a comma needs quotes.'],
  ['hand: [Lightning Bolt]', 'hand: [{card: Thalia, Guardian of Thraben}]', 6, 'A name with a comma needs quotes.'],
  ['hand: [Lightning Bolt]', 'hand: [Circle of Protection: Blue]', 6, 'A name with a colon needs quotes.'],
  ['hand: [Lightning Bolt]', 'hand: Lightning Bolt', 6, 'Expected a list, but found "Lightning Bolt".'],
  ['hand: [Lightning Bolt]', 'hand: [{card: 2 Shock, id: a}]', 6, 'must name one card'],
  ['hand: [Lightning Bolt]', 'battlefield: []', 6, 'The key "battlefield" is here twice.'],
  ['[3 Mountain]', '[Mountain, {card: Pacifism, attachedTo: Montain}]', 5, 'Did you mean "Mountain"?'],
  ['battlefield', 'batlefield', 5, 'Unknown key "batlefield". Did you mean "battlefield"?'],
  ['targets', 'target', 10, 'Unknown key "target". Did you mean "targets"?'],
  ['- cast', '- casts', 9, 'Unknown key "casts". Did you mean "cast"?'],
  ['life', 'lives', 13, 'Did you mean "life"?'],
  ['cost: "{R}"', 'rejected: legal', 11, 'Use one of true, false, announce'],
  ['cost: "{R}"', 'resolve: all', 11, '"cast" and "resolve" need an entry each'],
  ['"{R}"', '{R}', 11, 'mana symbols in quotes'],
  ['"{R}"', '{2}{R}', 11, 'Mana symbols need quotes'],
  ['title: 1994', 'title:\u00A01994', 1, 'non-breaking space'],
  ['title: 1994', '```yaml', 1, 'Markdown fence'],
  ['    hand', '\thand', 6, 'indented with a tab'],
  ['- name: Ben', '- life: 3', 7, 'The key "name" is missing.'],
  ['title: 1994', 'version: 2\nnovelty: true', 1, 'needs a later Uhrwerk'],
  ['title: 1994', 'turn: {player: Benn}', 1, 'No player is named "Benn". Did you mean "Ben"?'],
  ['script:', '---\nscript:', 8, 'A file holds one scenario.'],
])('%s as %s gets its line and its cause', (right, wrong, line, message) => {
  expect(read(FILE.replace(right, wrong)).problem).toEqual({ line, message: expect.stringContaining(message) });
});

describe('limits', () => {
  const laughs = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`).join('\n');
  test.each([
    ['size', `# ${'x'.repeat(2_000_000)}`, 'longer than'],
    ['flow nesting', `players: ${'['.repeat(100_000)}`, 'levels deep'],
    ['block nesting', '- '.repeat(100_000), 'levels deep'],
    ['an alias inside its anchor', 'players: &all [*all]', 'levels deep'],
    ['aliases that multiply', `k0: &k0 [a]\n${laughs}`, 'values'],
    ['aliases', `a: &a x\nb: [${'*a, '.repeat(1001)}]`, 'aliases'],
    ['a count', FILE.replace('3 Mountain', '999999999 Mountain'), 'the limit is 10000'],
    ['cards', FILE.replace('3 Mountain', '6000 Mountain, 6000 Forest'), 'more than 10000'],
    ['players', `players: [${'{name: a},'.repeat(17)}]`, '2 to 16 players'],
    ['X', FILE.replace('cost: "{R}"', 'x: 1e12'), 'to 10000,'],
  ])('%s', (_, text, message) => expect(read(text).problem.message).toContain(message));
});

test('a damaged file gets a problem with a line, or plays without a crash', async () => {
  const scraps = fc.constantFrom(
    '',
    ':',
    '- ',
    '[',
    '}',
    '"',
    '\n',
    ' ',
    '&a ',
    '*a',
    '!!set ',
    '? ',
    'null',
    '-1',
    '__proto__: ',
  );
  const edits = fc.array(fc.tuple(fc.nat(FILE.length), fc.nat(12), scraps), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.property(edits, (list) => {
      const reading = read(
        list.reduce((text, [at, cut, scrap]) => text.slice(0, at) + scrap + text.slice(at + cut), FILE),
      );
      if (reading.ok) expect(playScenario(reading.scenario, starterCards).failure?.kind).not.toBe('crash');
      else expect(reading.problem.line).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
