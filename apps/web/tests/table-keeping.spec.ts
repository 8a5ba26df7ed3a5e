import { expect } from '@playwright/test';
import { test } from './companion.ts';

const THREE = ['Ana', 'Ben', 'Cem'];

test('a game is exported and imported, and a bad file harms nothing', async ({ table, page }) => {
  await table.start(THREE);
  await table.tapOften('Gain life', 3, 'Ben');
  await table.tap('Menu');
  const file = await table.download('Export the game');
  await table.tap('New and past games');
  await expect(page.getByLabel('Seat 3')).toHaveValue('Cem');

  const picker = page.locator('input[type=file]');
  await picker.setInputFiles({ name: 'cut.json', mimeType: 'application/json', buffer: Buffer.from('{"kind":') });
  await expect(page.getByRole('main').getByRole('alert')).toContainText('cut short');
  await picker.setInputFiles(file);
  await expect(table.life('Ben')).toHaveText('43');
  await table.tap('Menu', 'New and past games');
  await expect(table.button(/Still running/)).toHaveCount(2);
});

test('a tap after a long undo leaves the game as it was among the past ones', async ({ table }) => {
  await table.start(THREE);
  await table.pass(11);
  await table.tap('Menu', 'Log', 'The game begins.', 'Reverse');
  await table.reload();
  await expect(table.news).toHaveText('Ana’s turn may attack Cem');
  await table.tap('Menu', 'New and past games', /11 steps undone/, 'Menu', 'Log');
  await table.button('Cem’s turn.').first().tap();
  await expect(table.news).toHaveText('Cem’s turn may attack Ana');
  await expect(table.button('Redo')).toBeDisabled();
});

test('a failed save is reported, and made up for with the next tap', async ({ table, page }) => {
  await table.start(THREE);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function () {
      IDBObjectStore.prototype.put = put;
      this.transaction.abort();
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await table.pass();
  await expect(page.getByText('Not saved')).toBeVisible();
  await table.pass();
  await expect(page.getByText('Not saved')).toBeHidden();
  await table.reload();
  await expect(table.news).toContainText('Cem’s turn');
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a game is set up, played and resumed without a network', async ({ table, page, context }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto('table');
    await table.start(THREE);
    await table.putOut('Ben', 'Ana');
    await table.pass();
    await table.reload();
    await expect(table.news).toContainText('Ben sits out');
    await table.tap('Menu', 'Show the chart');
    await expect(table.sheet).toContainText('Whose turn?');
  });
});

test('two tabs play the same game', async ({ table, page, context }) => {
  await table.start(THREE);
  await table.pass();
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: 'Next turn' }).tap();
  await expect(table.news).toContainText('Cem’s turn');
});

test('it keeps the screen awake during a game', async ({ table, page }) => {
  await page.evaluate(() => {
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return { release: () => Object.assign(window, { isAwake: false }) };
    };
  });
  await table.start(THREE);
  expect(await page.evaluate(() => window.isAwake)).toBe(true);
  await table.tap('Menu', 'End of the game', 'All agree: end now');
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(false);
});

test('the charts follow the game, in German too', async ({ table }) => {
  await table.start(THREE);
  await table.putOut('Ben', 'Ana');
  await table.tap('Menu');
  await table.choose('DE');
  await table.tap('Diagramm zeigen');
  await table.choose('Ben');
  const lit = table.sheet.locator('[aria-current="step"]');
  await expect(lit).toHaveText([/Auf\s*Papier/, 'Ausgeschieden']);
  await table.sheet.getByRole('button', { name: 'Nächster Zug' }).tap();
  await expect(lit.last()).toHaveText('Wartet');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing at the table in ${colorScheme}`, async ({ table, page }) => {
    await page.emulateMedia({ colorScheme });
    await table.setUp(THREE, 'Extra turn');
    expect(await table.violations()).toEqual([]);
    await table.tap('Roll and start', 'Play');
    await table.putOut('Ben', 'Ana');
    expect(await table.violations()).toEqual([]);
    await table.tap('Menu', 'End of the game', 'All agree: end now');
    expect(await table.violations()).toEqual([]);
  });
}
