import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileCard, poolCards } from '@uhrwerk/oracle';
import { readDeck } from '@uhrwerk/oracle/decks';
import { Pool, readBulk, readPrintedNames, withPrintedNames } from '@uhrwerk/oracle/sources';
import { bytesOf } from '../automated.ts';
import { elapsed, median, percentile, repeated, report } from '../measure.ts';
import { inCheckout, sharedFile, uhrwerk, withSite } from '../product.ts';

async function elapsedOn(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function library(poolFile: string, namesFile: string, decks: string): Promise<void> {
  const start = performance.now();
  const pool = Pool.of(withPrintedNames(await readBulk(bytesOf(poolFile)), await readPrintedNames(bytesOf(namesFile))));
  report(`Loading ${pool.size} cards and their German names`, (performance.now() - start) / 1000, 's', { atMost: 3 });
  report('  peak memory of the process', process.resourceUsage().maxRSS / 1024, 'MB', { atMost: 500 });

  const cards = poolCards(pool);
  report(
    'The first name search',
    elapsed(() => cards.search('a', 24)),
    'ms',
  );
  const names = pool.names().keys.filter((_, index) => index % 250 === 0);
  const searches = names.flatMap((name) => [name.slice(0, 3), name, name.slice(2, 9)]);
  const searching = searches.map((text) => elapsed(() => cards.search(text, 24)));
  report('A name search, 95th percentile', percentile(searching, 0.95), 'ms', { atMost: 10 });
  const suggesting = names.map((name) => elapsed(() => ({ ...cards.find(`q${name.slice(1)}q`) })));
  report('Suggestions for a mistyped name, median', median(suggesting), 'ms');

  const compiling = elapsed(() => pool.records().map(compileCard));
  report('Compiling every card', compiling / 1000, 's', { atMost: 10 });
  const lists = readdirSync(decks).map((file) => readFileSync(join(decks, file), 'utf8'));
  report(
    'Reading the slowest sample deck',
    Math.max(...lists.map((list) => elapsed(() => readDeck(list, cards)))),
    'ms',
  );
}

function commandLine(poolFile: string): void {
  const scenario = inCheckout('packages/scenario/gallery/01-bolt-under-three-effects.yaml');
  const run = () => elapsed(() => uhrwerk('run', scenario, '--cards', poolFile));
  report('uhrwerk run --cards, with a new pool', run(), 'ms', { atMost: 3000 });
  report('uhrwerk run --cards, with a pool that was loaded before', median(repeated(5, run)), 'ms', { atMost: 1000 });
}

const page = (poolFile: string) =>
  withSite(async (browser, url) => {
    const page = await browser.newPage({ locale: 'en' });
    async function openCards() {
      await page.goto(url);
      await page.locator('[aria-busy="false"]').first().waitFor();
      await page.getByRole('button', { name: 'Menu' }).click();
      await page.getByRole('button', { name: 'Cards', exact: true }).click();
    }
    await openCards();
    const bytes = readFileSync(poolFile).toBase64();
    const dataTransfer = await page.evaluateHandle(
      `(() => { const it = new DataTransfer(); it.items.add(new File([Uint8Array.fromBase64('${bytes}')], 'cards.gz')); return it; })()`,
    );
    const held = page
      .getByRole('dialog')
      .getByText(/\d cards are here/)
      .first();
    const dropping = await elapsedOn(() =>
      page.dispatchEvent('body', 'drop', { dataTransfer }).then(() => held.waitFor()),
    );
    report('In the page: a dropped pool, read and stored', dropping / 1000, 's', { atMost: 3 });
    const visit = await elapsedOn(() => openCards().then(() => held.waitFor()));
    report('In the page: the next visit, until its cards can be searched', visit / 1000, 's');
  });

const [pool, names, decks] = ['oracle-cards.json.gz', 'names-de.json.gz', 'samples/decks'].map((file) =>
  sharedFile(`data/${file}`),
);
if (pool && names && decks) {
  const cache = mkdtempSync(join(tmpdir(), 'uhrwerk-bench-'));
  process.env.UHRWERK_CACHE = cache;
  try {
    await library(pool, names, decks);
    commandLine(pool);
    await page(pool);
  } finally {
    rmSync(cache, { recursive: true });
  }
}
