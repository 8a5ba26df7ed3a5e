import { expect, onTestFinished, test } from 'vitest';
import { CARDS, startMock } from '../../test/mock.ts';
import { downloadBulk, sizeOfDownload } from './download.ts';
import { Scryfall } from './scryfall.ts';

const HOUR = 3_600_000;
const numbered = (count) => Array.from({ length: count }, (_, index) => ({ name: `Cog ${index}` }));
const namesOf = (records) => records.map(({ name }) => name);

async function setUp(cards = CARDS) {
  let time = 0;
  const clock = {
    now: () => time,
    async sleep(milliseconds) {
      time += milliseconds;
    },
  };
  const mock = await startMock({ cards, now: clock.now });
  onTestFinished(mock.close);
  const gaps = () => mock.requests.slice(1).map(({ time }, index) => time - mock.requests[index].time);
  return { mock, clock, gaps, scryfall: new Scryfall({ address: mock.address, userAgent: 'Test/1', clock }) };
}

test('names go in batches of 75, two a second, and a miss shifts no card', async () => {
  const { mock, gaps, scryfall } = await setUp(numbered(160));
  const found = await scryfall.collection(['No Such Card', ...namesOf(numbered(160))]);
  expect([...found].filter(([name, record]) => name === record.name)).toHaveLength(160);
  expect(found.has('No Such Card')).toBe(false);
  expect(mock.requests.map(({ payload }) => payload.identifiers.length)).toEqual([75, 75, 11]);
  expect(Math.min(...gaps())).toBeGreaterThanOrEqual(500);
  expect(mock.requests[0].headers).toMatchObject({ 'user-agent': 'Test/1', accept: expect.stringContaining('json') });
});

test('callers at the same time share the rate, which is ten a second on other paths', async () => {
  const { gaps, scryfall } = await setUp();
  await Promise.all([scryfall.named('a'), scryfall.named('b'), scryfall.bulkFile(), scryfall.bulkFile()]);
  expect(gaps()).toEqual([550, 110, 110]);
});

test('a German name is found one by one, after the batch has missed it', async () => {
  const { mock, scryfall } = await setUp();
  expect(namesOf(await scryfall.lookUp(['cuckoo warden', 'Pendelschläger', 'Nothing']))).toEqual([
    'Cuckoo Warden',
    'Pendulum Strike',
  ]);
  expect(mock.requests.map(({ path }) => path)).toEqual(['/cards/collection', '/cards/named', '/cards/named']);
});

test('hits and misses are kept for a day, and for longer while Scryfall fails', async () => {
  const { mock, clock, scryfall } = await setUp();
  const lookUp = () => scryfall.lookUp(['Cuckoo Warden', 'Nothing']);
  await lookUp();
  await clock.sleep(23 * HOUR);
  await lookUp();
  expect(mock.requests).toHaveLength(2);
  await clock.sleep(2 * HOUR);
  await lookUp();
  expect(mock.requests).toHaveLength(4);

  await scryfall.named('Cuckoo Warden');
  await clock.sleep(25 * HOUR);
  mock.faults.push(503);
  expect((await scryfall.named('Cuckoo Warden')).name).toBe('Cuckoo Warden');
});

test('a search follows its pages, and only as far as it must', async () => {
  const { mock, scryfall } = await setUp(numbered(7));
  expect(await scryfall.search('Cog', 3)).toHaveLength(3);
  expect(mock.requests).toHaveLength(2);
  expect(await scryfall.search('Cog', 100)).toHaveLength(7);
  expect(await scryfall.search('Spring', 100)).toEqual([]);
});

test('after a 429 nothing is sent for 30 seconds, and a second one is an error', async () => {
  const { mock, gaps, scryfall } = await setUp();
  mock.faults.push(429);
  expect(await scryfall.named('Cuckoo Warden')).not.toBeNull();
  mock.faults.push(429, 429);
  await expect(scryfall.named('Pendulum Strike')).rejects.toMatchObject({ problem: 'throttled' });
  await scryfall.bulkFile();
  expect(gaps()).toEqual([30_000, 550, 30_000, 30_000]);
});

test('an error or a broken reply is not remembered as a miss', async () => {
  const { mock, scryfall } = await setUp();
  mock.faults.push(500, 'cut', 404);
  await expect(scryfall.named('Cuckoo Warden')).rejects.toMatchObject({ problem: 'refused' });
  await expect(scryfall.named('Cuckoo Warden')).rejects.toMatchObject({ problem: 'unreachable' });
  await expect(scryfall.collection(['Cuckoo Warden'])).rejects.toMatchObject({ problem: 'refused' });
  expect(await scryfall.lookUp(['Cuckoo Warden'])).toHaveLength(1);
});

test('rulings are the official ones', async () => {
  const { scryfall } = await setUp();
  expect(await scryfall.rulings('Pendulum Strike')).toEqual(CARDS[0].rulings);
});

test('a bulk download tells its size first, and gives all of the cards or none', async () => {
  const { mock, scryfall } = await setUp();
  const file = await scryfall.bulkFile();
  const read = [];
  expect(namesOf(await scryfall.download(file, (bytes) => read.push(bytes)))).toEqual(namesOf(CARDS));
  expect(read.at(-1)).toBe(file.size);

  expect(await sizeOfDownload(mock.mtgjson)).toBeGreaterThan(100);
  mock.faults.push('cut', 404);
  await expect(downloadBulk(mock.mtgjson)).rejects.toMatchObject({ problem: 'unreachable' });
  await expect(downloadBulk(mock.mtgjson)).rejects.toMatchObject({ problem: 'refused' });
});
