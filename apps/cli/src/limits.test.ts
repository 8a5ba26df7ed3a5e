import { expect, test, vi } from 'vitest';
import { commandLine } from './bundle.test-support.ts';

// Each takes under two seconds. The cap on time is there to catch what grows faster than the file.
const SECONDS = 30;
vi.setConfig({ testTimeout: SECONDS * 2_000 });
const { save, uhrwerk } = commandLine(['--max-old-space-size=256'], SECONDS * 1_000);

const game = (ana, script = '[]') => `players: [{name: Ana, ${ana}}, {name: Ben}]\nscript: ${script}`;
const doubling = Array.from({ length: 40 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`).join('\n');
const crowds = Array.from({ length: 5_000 }, (_, n) => `${5_000 + n} Memnite: Ben`);

test.each([
  ['bytes', ' '.repeat(9_000_000), 'larger than 8 MB'],
  ['characters', `# ${'x'.repeat(2_000_000)}`, 'longer than 2000000'],
  ['values', `players: [${'{},'.repeat(660_000)}]`, 'over 400000'],
  ['syntax errors', ']'.repeat(1_900_000), 'not valid YAML'],
  ['nesting', `players: ${'['.repeat(1_900_000)}`, '40 levels'],
  ['aliases that multiply', `k0: &k0 [a]\n${doubling}`, '500000 values'],
  ['players', `players: [${'{name: a},'.repeat(1_000)}]`, '2 to 16 players'],
  ['a count', game('hand: [999999999 Mountain]'), 'the limit is 10000'],
  ['cards', game(`hand: [${'9999 Mountain,'.repeat(9_000)}]`), 'more than 10000 cards'],
  ['entries', game(`hand: [${'1,'.repeat(100_000)}]`), 'over 10000 entries'],
  ['a name', game('', `[{cast: "a${' '.repeat(1_900_000)}b"}]`), 'at most 300'],
  ['a key', game('', `[{attack: {? "1${' '.repeat(1_900_000)}b\\nc": Ben}}]`), 'at most 300'],
  ['targets', game('hand: [Shock]', `[{cast: Shock, targets: [${'Ben,'.repeat(9_000)}]}]`), 'over 1000 entries'],
  ['attackers', game('battlefield: [Memnite]', `[{attack: {${crowds}}}]`), 'over 10000 entries'],
  ['X', game('hand: [Blaze]', '[{cast: Blaze, x: 999999999}]'), 'to 10000,'],
])('past the limit on %s comes a refusal, within 256 MB', (_, text, message) => {
  const stdout = expect.stringContaining(message);
  expect(uhrwerk('run', save('large.yaml', text))).toMatchObject({ status: 1, stderr: '', stdout });
});

test('a long script on a large table needs no more memory than a short one', () => {
  const players = 'players: [{name: Ana, library: [4900 Wastes]}, {name: Ben, library: [4900 Wastes]}]';
  const file = save('long.yaml', `${players}\nscript:\n${'- advance: {step: upkeep}\n'.repeat(800)}`);
  expect(uhrwerk('run', file)).toMatchObject({ status: 0, stderr: '' });
});
