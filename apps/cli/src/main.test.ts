import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandLine } from './bundle.test-support.ts';

const { folder, save, uhrwerk } = commandLine();

const BOLT = `title: Bolt
players:
  - { name: Ana, hand: [Lightning Bolt], battlefield: [Mountain] }
  - { name: Ben }
script:
  - { cast: Lightning Bolt, targets: [Ben] }
  - resolve: all
  - expect:
      life: { Ben: 17 }
`;

describe('run', { timeout: 30_000 }, () => {
  test('each file of a folder fails alone, with its line', () => {
    save('cases/a.yaml', BOLT.replace('17', '18'));
    save('cases/b.yaml', BOLT.replace('hand', 'hnd'));
    save('cases/c.yaml', Buffer.from(`\uFEFF${BOLT}`, 'utf16le'));
    save('cases/d.yaml', BOLT.replace('[Ben]', '[Mountain]'));
    save('cases/more/e.yml', BOLT);
    const { status, stdout, stderr } = uhrwerk('run', 'cases');
    expect([status, stderr]).toEqual([1, '']);
    expect(stdout).toMatch(/a\.yaml:9: life > Ben is not as expected\.\s+expected: 18\s+actual: +17/);
    expect(stdout).toContain('b.yaml:3: Unknown key "hnd". Did you mean "hand"?');
    expect(stdout).toContain('c.yaml:1: The file is not in the UTF-8 encoding.');
    expect(stdout).toMatch(/d\.yaml:6: The action was refused\. .*Mountain.*step targets/);
    expect(stdout).toMatch(/\n1 passed, 4 failed\n$/);
  });

  test('--json prints one value', () => {
    const { status, stdout } = uhrwerk('run', save('bolt.yaml', BOLT), '--json');
    expect(status).toBe(0);
    const results = [{ file: 'bolt.yaml', ok: true, title: 'Bolt', unautomated: [] }];
    expect(JSON.parse(stdout)).toEqual({ passed: 1, failed: 0, results });
  });

  test('--trace has the eight steps with their rules, and the total cost', () => {
    const { stdout } = uhrwerk('run', save('bolt.yaml', BOLT), '--trace');
    expect(stdout.match(/^ +601\.2[a-h]/gm).map((rule) => rule.at(-1))).toEqual([...'abcdefgh']);
    expect(stdout).toMatch(/601\.2f +casting\.cost +Locked in: \{R\}\.\n +601\.2g/);
  });

  test('a title does not drive the terminal', () => {
    expect(uhrwerk('run', save('loud.yaml', BOLT.replace('Bolt', '"\\e[2J"'))).stdout).not.toContain('\x1b');
  });
});

test.each([
  [['run', 'nowhere.yaml'], 'no file or folder'],
  [['run', 'x'.repeat(5_000)], 'name too long'],
  [['run'], 'missing required argument'],
  [['rnu'], 'Did you mean run?'],
  [['chart', 'stack'], 'There are table'],
  [['serve', '--port', 'high'], 'whole number'],
  [['serve'], 'not built'],
  [['simulate', '--games', '1', '--deck', 'nowhere', '--deck', 'nowhere'], 'The starter decks are'],
])('%j is a wrong call', (args, message) => {
  expect(uhrwerk(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('chart prints the machine that runs', () => {
  const { states } = JSON.parse(uhrwerk('chart', 'casting', '--format', 'json').stdout);
  expect(states).toContainEqual(expect.objectContaining({ id: 'casting.cost', rule: '601.2f' }));
});

describe('simulate', { timeout: 60_000 }, () => {
  const simulate = (...args) => {
    const deck = save('red.txt', '24 Mountain\n20 Hill Giant\n16 Shock\n');
    return uhrwerk('simulate', '--deck', deck, '--deck', deck, ...args);
  };
  const resultOf = (...args) => ({
    ...JSON.parse(simulate(...args, '--json').stdout),
    cpuSeconds: 0,
    peakMegabytes: 0,
  });

  test('the results depend on the seed, and not on the jobs', () => {
    const alone = resultOf('--games', '7', '--check');
    expect(alone).toMatchObject({ games: 7, errors: 0, unfinished: 0 });
    expect(resultOf('--games', '7', '--jobs', '2')).toEqual(alone);
    expect(resultOf('--games', '7', '--seed', '2')).not.toEqual(alone);
  });

  test('a bot that only passes loses every game', () => {
    const idle = save(
      'idle.js',
      "export default () => (_, q) => q.kind === 'priority' ? { type: 'pass' } : { type: 'answer', value: q.suggested };",
    );
    expect(simulate('--games', '3', '--bot', idle, '--bot', 'greedy').stdout).toMatch(
      /2 +red\.txt +greedy +3 +100\.0%/,
    );
  });

  test("a bot's illegal inputs are counted", () => {
    const wrong = save('wrong.js', "export default () => () => ({ type: 'cast', card: 999999 });");
    expect(simulate('--games', '1', '--turns', '1', '--bot', wrong).stdout).toMatch(/ [1-9]\d+ refused inputs, /);
  });

  test('a game that breaks is saved as a scenario', () => {
    const frail = save(
      'frail.js',
      "export default () => (_, q) => { if (q.kind === 'priority') throw new Error('Oops'); return { type: 'answer', value: q.suggested }; };",
    );
    expect(simulate('--games', '1', '--bot', frail)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^1 game, .* 1 error, /m),
      stderr: expect.stringContaining('Oops'),
    });
    expect(readdirSync(join(folder, 'broken-games'))).toHaveLength(1);
    expect(uhrwerk('run', 'broken-games').stdout).toContain('1 passed');
  });
});
