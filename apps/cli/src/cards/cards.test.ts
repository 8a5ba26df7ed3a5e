import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Pool } from '@uhrwerk/oracle/sources';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { atomicCards, CARDS, scryfallCard, startMock } from '../../../../packages/oracle/test/mock.ts';
import { servedCards } from './served.ts';

const folder = mkdtempSync(join(tmpdir(), 'uhrwerk-cards-'));
const mock = await startMock();
vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });
vi.stubEnv('UHRWERK_SCRYFALL', mock.address);
vi.stubEnv('UHRWERK_MTGJSON', mock.mtgjson);

function save(name, content) {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(folder, name);
}
const pool = save('pool.json', CARDS.map(scryfallCard));
const names = save('names.json', { Uhrvogel: 'Cuckoo Warden' });
const withEmptyCache = () => vi.stubEnv('UHRWERK_CACHE', mkdtempSync(join(folder, 'cache-')));

beforeAll(() => {
  execFileSync(process.execPath, ['build.js', join(folder, 'dist')], { cwd: join(import.meta.dirname, '../..') });
  save('package.json', { type: 'module' });
});
afterAll(() => {
  mock.close();
  rmSync(folder, { recursive: true });
});

const uhrwerk = (...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, [join(folder, 'dist/uhrwerk.js'), ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
const json = async (...args) => JSON.parse((await uhrwerk(...args, '--json')).stdout);

test('fetched cards are found by later commands, and outlast a download that breaks', async () => {
  withEmptyCache();
  expect(await json('cards', 'fetch')).toMatchObject({ cards: 3, downloaded: true });
  expect(await json('cards', 'fetch')).toMatchObject({ downloaded: false });
  mock.faults.push(undefined, undefined, 'cut');
  expect(await uhrwerk('cards', 'fetch', '--mtgjson')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The cards from before are unchanged.'),
  });
  expect(await json('cards', 'show', 'watchmakers riddle')).toMatchObject({
    automated: false,
    unread: [CARDS[2].text],
  });

  await uhrwerk('cards', 'fetch', '--mtgjson');
  const { stdout } = await uhrwerk('cards', 'show', 'Pendelschlaeger');
  expect(stdout).toMatch(/any target\.\n +→ .*Draw a card\.\n +→ .*Automated.*Rulings\n +2024-03-01/s);
});

test('deck check names each lost line, and asks Scryfall only with --online', async () => {
  withEmptyCache();
  const deck = save('deck.txt', '199 Plains\n1 Cuckoo Warden');
  const asked = mock.requests.length;
  expect(await uhrwerk('deck', 'check', deck)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('deck.txt:2: Unknown card "Cuckoo Warden"'),
  });
  expect(mock.requests).toHaveLength(asked);
  const main = { Plains: 199, 'Cuckoo Warden': 1 };
  expect(await json('deck', 'check', deck, '--online')).toMatchObject({ main, unknown: [], problems: [] });
});

test('--online adds the rarities that a pool lacks', async () => {
  withEmptyCache();
  const args = [
    'deck',
    'check',
    save('rare.txt', "1 Watchmaker's Riddle"),
    '--cards',
    save('atomic.json', atomicCards(CARDS)),
  ];
  expect(await json(...args)).toMatchObject({ unrated: ["Watchmaker's Riddle"] });
  expect((await json(...args, '--online')).problems).toContainEqual(expect.stringContaining('is a rare'));
});

test('--names adds to --cards, and a pool that has changed is read again', async () => {
  withEmptyCache();
  const changing = save('changing.json', CARDS.map(scryfallCard));
  const show = () => json('cards', 'show', 'uhrvogel', '--cards', changing, '--names', names);
  expect(await show()).toMatchObject({ name: 'Cuckoo Warden', automated: true });
  save('changing.json', [scryfallCard({ ...CARDS[1], text: 'Wind up.' })]);
  expect(await show()).toMatchObject({ unread: ['Wind up.'] });
});

test('serve offers the page its pool with the printed names, and the mirrors', async () => {
  withEmptyCache();
  const files = await servedCards({ cards: pool, names });
  const sources = JSON.parse(files.get('/card-sources.json').body);
  expect(sources).toMatchObject({ scryfall: mock.address, mtgjson: mock.mtgjson });
  const served = Pool.open(gunzipSync(files.get(`/${sources.pool}`).body));
  expect(served.record('Cuckoo Warden').aliases).toEqual(['Uhrvogel']);
});
