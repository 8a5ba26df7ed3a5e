import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';

/** Invented cards. */
export const CARDS = [
  {
    name: 'Pendulum Strike',
    german: 'Pendelschläger',
    cost: '{1}{R}',
    type: 'Instant',
    text: 'Pendulum Strike deals 4 damage to any target. Draw a card.',
    rulings: [{ date: '2024-03-01', text: 'You draw only if the target is still legal.' }],
  },
  { name: 'Cuckoo Warden', german: 'Kuckuckswächter', cost: '{W}', type: 'Creature — Bird', text: 'Flying', size: '1' },
  { name: "Watchmaker's Riddle", cost: '{U}', type: 'Sorcery', text: 'Wind the nearest clock.', rarity: 'rare' },
];

export const scryfallCard = ({ name, cost = '', type = 'Land', text = '', size, rarity = 'common' }) => ({
  object: 'card',
  id: Buffer.from(name).toString('hex'),
  name,
  lang: 'en',
  layout: 'normal',
  mana_cost: cost,
  type_line: type,
  oracle_text: text,
  ...(size && { power: size, toughness: size }),
  rarity,
  legalities: { vintage: 'legal', pauper: rarity === 'common' ? 'legal' : 'not_legal' },
});

export function atomicCards(cards) {
  const entryOf = ({ name, german, cost, type, text, size, rarity = 'common', rulings }) => ({
    name,
    layout: 'normal',
    manaCost: cost,
    type,
    types: type.split(' — ')[0].split(' '),
    text,
    ...(size && { power: size, toughness: size }),
    foreignData: german ? [{ language: 'German', name: german }] : [],
    legalities: { vintage: 'Legal', ...(rarity === 'common' && { pauper: 'Legal' }) },
    rulings,
  });
  return { meta: { version: '5.2.2' }, data: Object.fromEntries(cards.map((card) => [card.name, [entryOf(card)]])) };
}

const PAGE = 2;
const failure = (status, code) => ({ object: 'error', code, status, details: 'The mock says no.' });
const same = (a, b) => a?.toLowerCase() === b.toLowerCase();

/**
 * Scryfall and MTGJSON on a loopback port. Each of `faults` spoils one request: a status, or `cut` for half a reply.
 * `otherwise` gets the requests for other paths.
 */
export async function startMock({ cards = CARDS, now = Date.now, otherwise = undefined } = {}) {
  const requests = [];
  const faults = [];

  function replyTo({ pathname, searchParams }, payload) {
    const list = (data, more = {}) => ({ object: 'list', data, ...more });
    const lines = () => gzipSync(cards.map((card) => `${JSON.stringify(scryfallCard(card))}\n`).join(''));
    if (pathname === '/AtomicCards.json.gz') return gzipSync(JSON.stringify(atomicCards(cards)));
    if (pathname === '/oracle.jsonl.gz') return lines();
    if (pathname === '/bulk-data/oracle-cards') {
      const file = { jsonl_download_uri: `${address}/oracle.jsonl.gz`, compressed_size: lines().length };
      return { object: 'bulk_data', updated_at: '2026-08-01T09:00:00.000+00:00', ...file };
    }
    if (pathname === '/cards/named') {
      const wanted = searchParams.get('fuzzy');
      const card = cards.find(({ name, german }) => same(name, wanted) || same(german, wanted));
      const printing = same(card?.german, wanted) && { lang: 'de', printed_name: card.german };
      return card ? { ...scryfallCard(card), ...printing } : failure(404, 'not_found');
    }
    if (pathname === '/cards/collection') {
      if (payload.identifiers.length > 75) return failure(422, 'bad_request');
      const cardFor = ({ name }) => cards.find((card) => same(card.name, name));
      const not_found = payload.identifiers.filter((each) => !cardFor(each));
      return list(payload.identifiers.map(cardFor).filter(Boolean).map(scryfallCard), { not_found });
    }
    if (pathname === '/cards/search') {
      const [q, page] = [searchParams.get('q'), Number(searchParams.get('page') ?? 1)];
      const found = cards.filter(({ name }) => name.includes(q)).map(scryfallCard);
      const has_more = found.length > page * PAGE;
      const next = has_more && { next_page: `${address}/cards/search?${new URLSearchParams({ q, page: page + 1 })}` };
      const data = found.slice((page - 1) * PAGE, page * PAGE);
      return data.length > 0 ? list(data, { has_more, ...next }) : failure(404, 'not_found');
    }
    const { rulings = [] } = cards.find((card) => pathname === `/cards/${scryfallCard(card).id}/rulings`) ?? {};
    const official = rulings.map(({ date, text }) => ({ source: 'wotc', published_at: date, comment: text }));
    return list([...official, { source: 'scryfall', published_at: '2024-01-01', comment: 'A note.' }]);
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, address);
    if (!/^\/(cards\/|bulk-data\/|\w+\.jsonl?\.gz$)/.test(url.pathname)) {
      return otherwise ? otherwise(request, response) : response.writeHead(404).end();
    }
    const payload = request.method === 'POST' ? await json(request) : undefined;
    requests.push({ method: request.method, path: url.pathname, headers: request.headers, payload, time: now() });
    const fault = faults.shift();
    const reply = typeof fault === 'number' ? failure(fault, 'fault') : replyTo(url, payload);
    const body = Buffer.isBuffer(reply) ? reply : Buffer.from(JSON.stringify(reply));
    response.writeHead(reply.status ?? 200, { 'Content-Length': body.length, 'Access-Control-Allow-Origin': '*' });
    if (fault === 'cut') response.write(body.subarray(0, body.length / 2), () => response.destroy());
    else response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  return { address, mtgjson: `${address}/AtomicCards.json.gz`, requests, faults, close };
}
