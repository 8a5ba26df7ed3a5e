import { gzipSync } from 'node:zlib';
import type { Browser, Locator, Page } from '@playwright/test';
import { toFragment } from '@uhrwerk/scenario/link';
import type { Scenario } from '@uhrwerk/scenario/run';
import { CROWDED_TABLE, longGame } from '../long-game.ts';
import { percentile, report } from '../measure.ts';
import { timeToPaint, timeUntilShown } from '../paint.ts';
import { withSite } from '../product.ts';

const ROUNDS = 12;
const JUMPS = 100;
const INPUTS = 10_000;
const DESK = { viewport: { width: 1440, height: 900 }, locale: 'en-GB', serviceWorkers: 'block' } as const;

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true }).first();
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

/** Only the scripts that the page itself names are let through, and with those a step must work. */
async function firstStep(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage(DESK);
  const html = await (await page.request.get(url)).text();
  const inline = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, text]) => text).join('');
  const sizes: number[] = [];
  await page.route('**/*.js', async (route) => {
    if (!html.includes(new URL(route.request().url()).pathname)) return route.abort();
    const response = await route.fetch();
    sizes.push(gzipSync(await response.body()).length);
    return route.fulfill({ response });
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await button(page, 'Next').click();
  await region(page, 'Stack').getByText('being cast').waitFor();
  const bytes = sizes.reduce((sum, size) => sum + size);
  report('Gzipped JavaScript before the first step', bytes / 1000, 'kB', { atMost: 250 });
  report('  and JSON within the page', gzipSync(inline).length / 1000, 'kB');
  await page.close();
}

async function open(browser: Browser, url: string, scenario: Scenario): Promise<[Page, number]> {
  const page = await browser.newPage(DESK);
  const link = url + (await toFragment(scenario));
  return [page, await timeUntilShown(button(page, `Situations: ${scenario.title}`), () => page.goto(link))];
}

/** Each round casts a spell, resolves it, passes, and steps back and forth through all that. */
async function clicks(browser: Browser, url: string): Promise<void> {
  const [page] = await open(browser, url, CROWDED_TABLE);
  const round = [
    button(region(page, 'Ana'), /^Lightning Bolt/),
    button(region(page, 'Gus'), /^Hill Giant/),
    button(page, 'Resolve'),
    button(region(page, 'Ana').getByRole('list', { name: 'Hand' }), /^Grizzly Bears/),
    button(page, 'Pass'),
    ...Array<Locator>(3).fill(button(page, 'Step back')),
    button(page, 'Next'),
    button(page, 'To the start'),
  ];
  const samples: number[] = [];
  for (let done = 0; done < ROUNDS; done++) {
    for (const each of round) samples.push(await timeToPaint(page, 'click', () => each.click()));
  }
  report('Click to paint, 7 players and 154 permanents, p95', percentile(samples, 0.95), 'ms', { atMost: 50 });
  report('  median', percentile(samples, 0.5), 'ms');
  await page.close();
}

async function jumps(browser: Browser, url: string): Promise<void> {
  const [page, opening] = await open(browser, url, longGame(INPUTS));
  const slider = page.getByRole('slider');
  const inputs = Number(await slider.getAttribute('max'));
  if (inputs < INPUTS) throw new Error(`The long game has only ${inputs} inputs`);
  report(`Open a link to that table after ${inputs.toLocaleString('en')} inputs`, opening, 'ms');
  const { x = 0, y = 0, width = 0, height = 0 } = (await slider.boundingBox()) ?? {};
  const samples: number[] = [];
  for (let jump = 1; jump <= JUMPS; jump++) {
    // The golden ratio spreads the jumps over the whole game, each far from the last.
    const at = x + width * ((jump * 0.618034) % 1);
    samples.push(await timeToPaint(page, 'pointerdown', () => page.mouse.click(at, y + height / 2)));
  }
  report('Jump to any point of it, to paint, p95', percentile(samples, 0.95), 'ms', { atMost: 50 });
  report('  median', percentile(samples, 0.5), 'ms');
  report('  slowest', percentile(samples, 1), 'ms');
}

await withSite(async (browser, url) => {
  for (const part of [firstStep, clicks, jumps]) await part(browser, url);
});
