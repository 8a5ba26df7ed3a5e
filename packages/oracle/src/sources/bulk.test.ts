import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { atomicCards, CARDS, scryfallCard } from '../../test/mock.ts';
import { readBulk } from './bulk.ts';
import { Pool, pack } from './pool.ts';
import { poolCards } from './pool-cards.ts';
import { readPrintedNames, withPrintedNames } from './printed-names.ts';

function streamOf(content, chunk = 1 << 16) {
  const bytes = Buffer.from(content);
  const count = Math.ceil(bytes.length / chunk);
  return ReadableStream.from(Array.from({ length: count }, (_, at) => bytes.subarray(at * chunk, (at + 1) * chunk)));
}
const read = (value) => readBulk(streamOf(JSON.stringify(value)));

const tricky = { name: 'Quote "}" and \\', text: '{T}: Say "]\\" in Ærøskøbing.' };
const cards = [...CARDS, tricky].map(scryfallCard);
const array = JSON.stringify(cards);
const lines = cards.map((card) => JSON.stringify(card)).join('\r\n');

test.each([
  ['JSON Lines', lines],
  ['gzipped', gzipSync(array)],
  ['gzipped JSON Lines', gzipSync(lines)],
  ['indented, with a byte order mark', `\uFEFF${JSON.stringify(cards, null, 2)}`],
  ['a reply of the API', JSON.stringify({ object: 'list', data: cards })],
])('%s gives the same cards as an array, in chunks of any size', async (_, content) => {
  const expected = await read(cards);
  expect(expected.at(-1).card_faces[0].oracle_text).toBe(tricky.text);
  for (const chunk of [1, 7, 1 << 16]) expect(await readBulk(streamOf(content, chunk))).toEqual(expected);
});

describe('MTGJSON', () => {
  test('AtomicCards has German names and rulings', async () => {
    const [strike] = await read(atomicCards(CARDS));
    expect(strike).toMatchObject({ pauper: 'legal', rulings: CARDS[0].rulings });
    expect(strike.card_faces).toMatchObject([{ german: 'Pendelschläger', colors: ['R'] }]);
  });

  const half = (faceName, side) => ({
    name: 'Tick // Tock',
    faceName,
    side,
    layout: 'split',
    type: 'Instant',
    types: [],
  });
  const set = { name: 'Hours', cards: [half('Tock', 'b'), half('Tick', 'a')] };
  test.each([
    ['one set', { meta: {}, data: set }],
    ['all printings', { data: { HRS: set, HR2: set }, meta: {} }],
  ])('in %s, faces are joined in their order', async (_, file) => {
    expect(await read(file)).toMatchObject([
      { name: 'Tick // Tock', card_faces: [{ name: 'Tick' }, { name: 'Tock' }] },
    ]);
  });
});

test('printings become one card, with the lowest rarity and every German name', async () => {
  const printing = (rarity, printed_name) => ({ ...cards[2], rarity, lang: 'de', printed_name });
  const token = { ...cards[2], layout: 'token', type_line: 'Token Creature' };
  expect(await read([token, printing('rare', 'Rätsel'), printing('uncommon', 'Neues Rätsel')])).toMatchObject([
    { rarity: 'uncommon', aliases: ['Neues Rätsel'], card_faces: [{ type_line: 'Sorcery', german: 'Rätsel' }] },
  ]);
});

test.each([
  ['', 'noCards'],
  ['[1, null, {}]', 'noCards'],
  ['4 Shock', 'notJson'],
  [array.slice(0, -20), 'broken'],
  [array.slice(0, -1), 'broken'],
  [gzipSync(array).subarray(0, -10), 'broken'],
  [Buffer.from(`\uFEFF${array}`, 'utf16le'), 'encoding'],
  [JSON.stringify([{ ...cards[0], name: 7 }]), 'badCard'],
  [JSON.stringify([{ ...cards[0], oracle_text: 'x'.repeat(5001) }]), 'badCard'],
])('bad file %# is refused', async (content, problem) => {
  await expect(readBulk(streamOf(content))).rejects.toMatchObject({ problem });
});

test('an entry without end is refused at its limit', async () => {
  const filler = Buffer.alloc(1 << 22, 'x');
  const endless = new ReadableStream({
    start: (stream) => stream.enqueue(Buffer.from('[{"name": "')),
    pull: (stream) => stream.enqueue(filler),
  });
  await expect(readBulk(endless)).rejects.toMatchObject({ problem: 'tooLarge' });
}, 30_000);

test('a pack gives its records back, and a cut one does not open', async () => {
  const records = await read(cards);
  expect(Pool.open(pack(records)).records()).toEqual(records);
  expect(Pool.open(pack(records).subarray(0, -1))).toBeUndefined();
});

test('names match in either language, and a shared one gives its candidates', async () => {
  const printed = { Uhr: ['Pendulum Strike', 'Cuckoo Warden'], 'Rätsel des Uhrmachers': "Watchmaker's  Riddle " };
  const names = await readPrintedNames(streamOf(JSON.stringify(printed)));
  const source = poolCards(Pool.of(withPrintedNames(await read(atomicCards(CARDS)), names)));
  for (const name of ['WATCHMAKERS riddle', 'Watchmaker’s Riddle', 'ratsel des uhrmachers', 'Raetsel des Uhrmachers']) {
    expect(source.find(name).card.name).toBe("Watchmaker's Riddle");
  }
  expect(source.find('uhr')).toEqual({ kind: 'ambiguous', candidates: printed.Uhr });
  expect(source.find('Cukoo Wardn').suggestions).toEqual(['Cuckoo Warden']);
  expect(source.search('kuckucksw', 5)).toEqual(['Kuckuckswächter']);
});

test('a second pool adds what the first does not know of a card', async () => {
  const first = Pool.of(await read([{ ...cards[0], oracle_text: 'Draw a card.' }]));
  const source = poolCards(first, Pool.of(await read(atomicCards(CARDS))));
  expect(source.record(source.find('Pendelschläger').card.name)).toMatchObject({
    rarity: 'common',
    rulings: CARDS[0].rulings,
    card_faces: [{ oracle_text: 'Draw a card.', german: 'Pendelschläger' }],
  });
});
