import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { CARDS, scryfallCard, startMock } from '../../../packages/oracle/test/mock.ts';
import { test as base } from './bench.ts';
import { addCard, visit } from './workbench.ts';

/** The mock also serves the site, under a sub-path, and names itself there as the mirror of both hosts. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  mock: async ({}, use) => {
    const site = sirv('.', { dev: true });
    const mock = await startMock({
      otherwise: (request, response) =>
        request.url === '/out/card-sources.json'
          ? response.end(JSON.stringify({ scryfall: mock.address, mtgjson: mock.mtgjson }))
          : site(request, response),
    });
    await use(mock);
    mock.close();
  },
  baseURL: ({ mock }, use) => use(`${mock.address}/out/`),
});

const top = (page) => page.getByRole('dialog').last();
const find = (page, text) => page.getByRole('combobox', { name: 'Find a card' }).fill(text);

async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  // The code that takes files loads after the page's first view.
  const isRefused = (dataTransfer) =>
    document.body.dispatchEvent(new DragEvent('dragover', { dataTransfer, bubbles: true, cancelable: true }));
  await expect.poll(() => page.evaluate(isRefused, dataTransfer)).toBe(false);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}
const dropCards = (page) => drop(page, 'cards.json.gz', gzipSync(JSON.stringify(CARDS.map(scryfallCard))));

async function castAtBen(bench, name, life) {
  await bench.card('Ana', name).click();
  await bench.answer('Ben');
  await bench.answer('Resolve');
  await expect(bench.region('Ben')).toContainText(String(life));
}

test.describe('at 390 px', () => {
  test.use({ serviceWorkers: 'allow', viewport: { width: 390, height: 780 } });

  test('downloaded cards are found offline by their German names, and cast', async ({ bench, page, mock }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await bench.menu('Cards');
    await expect(top(page)).toContainText('only the starter cards');
    expect(mock.requests).toEqual([]);
    await bench.press('Get all cards…');
    await bench.press('Download 0.1 MB');
    await expect(top(page)).toContainText('3 cards are here, and will be offline too.');
    expect(await bench.violations()).toEqual([]);

    mock.close();
    await page.context().setOffline(true);
    await page.reload();
    await page.locator('[aria-busy="false"]').first().waitFor();
    await bench.menu('Cards');
    await find(page, 'pendelschla');
    await expect(page.getByRole('option')).toHaveText([/Pendulum Strike Pendelschläger/]);
    expect(await bench.violations()).toEqual([]);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('term')).toHaveText([/deals 4 damage/, 'Draw a card.']);
    await expect(top(page)).toContainText(CARDS[0].rulings[0].text);
    expect(await bench.violations()).toEqual([]);

    await bench.press('Update the cards…');
    await expect(top(page).getByRole('alert')).toContainText('You are offline.');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');

    await bench.menu('New situation');
    await addCard(bench, 'Ana, Hand', 'pendelschla');
    await bench.press('Enough lands');
    await bench.press('Play');
    await castAtBen(bench, 'Pendulum Strike', 16);
  });
});

test('a download that breaks, or a bad file, says so and loses nothing', async ({ bench, page, mock }) => {
  await dropCards(page);
  await expect(bench.region('News of the cards')).toContainText('3 cards are here');
  await drop(page, 'notes.json', '[{"name": "Cut');
  await expect(bench.region('News of the cards')).toContainText('notes.json: The file is damaged');

  await bench.menu('Cards');
  await bench.press('Update the cards…');
  await expect(top(page)).toContainText('from MTGJSON');
  mock.faults.push('cut');
  await bench.press('Download 0.1 MB');
  await expect(top(page).getByRole('alert')).toContainText('the connection broke');
  await page.keyboard.press('Escape');
  await find(page, 'Cukoo Wardn');
  await expect(page.getByRole('option')).toHaveText([/Cuckoo Warden/]);
});

test('Scryfall is asked for one card and its rulings, which are kept', async ({ bench, page }) => {
  await bench.menu('Cards');
  await find(page, 'Pendelschläger');
  await bench.press('Ask Scryfall');
  await page.getByRole('option', { name: 'Pendulum Strike' }).click();
  await bench.press('Ask Scryfall for rulings');
  await expect(top(page)).toContainText(CARDS[0].rulings[0].text);
  await page.reload();
  await page.locator('[aria-busy="false"]').first().waitFor();
  await bench.menu('Cards');
  await find(page, 'pendels');
  await expect(page.getByRole('option')).toHaveCount(1);
});

test('a pasted deck is checked, completed from Scryfall and played', async ({ bench, page }) => {
  await bench.menu('Decks');
  await page.getByLabel('Name of the deck').fill('Clocks');
  await page.getByLabel('Decklist').fill("40 Gebirge\n2 Pendulum Strike\n1 Watchmaker's Riddle");
  await expect(top(page)).toContainText('Line 2: Unknown card "Pendulum Strike"');
  await expect(page.getByRole('button', { name: 'Play this deck' })).toBeDisabled();
  await bench.press('Ask Scryfall for 2 cards');
  await expect(top(page)).toContainText('Pendulum Strike is there 2 times');
  await expect(top(page)).toContainText('One card needs a judge');
  expect(await bench.violations()).toEqual([]);
  await bench.press('Play this deck');
  await bench.press('Start the game');
  await expect(bench.card('Ana', 'Mountain').first()).toBeVisible();

  await drop(page, 'Birds.dek', '<Deck><Cards Quantity="200" Name="Plains"/></Deck>');
  await expect(top(page)).toContainText('A Common-Highlander deck');
  await expect(page.getByRole('button', { name: /^(Clocks|Birds)$/ })).toHaveCount(2);
});

test('a card of your own is read as it is typed, and its link plays in another browser', async ({
  bench,
  page,
  browser,
}) => {
  await bench.menu('Cards');
  await bench.press('Type a card of your own');
  await page.getByLabel('Name', { exact: true }).fill('Schock');
  await page.getByLabel('Mana cost').fill('1rr');
  await page.getByLabel('Type', { exact: true }).fill('sorcery');
  await page.getByLabel('Rules text').fill('Mainspring deals 7 damage to any target.');
  await bench.press('Keep the card');
  await expect(top(page)).toContainText('Another card has this name.');
  expect(await bench.violations()).toEqual([]);
  await page.getByLabel('Name', { exact: true }).fill('Mainspring');
  await expect(top(page)).toContainText('Automated');
  await bench.press('Keep the card');
  await bench.press('Try it out');
  await bench.press('Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await castAtBen(await visit(await browser.newPage(), link), 'Mainspring', 13);
});
