import { expect, type Locator } from '@playwright/test';
import { test } from './bench.ts';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in ${colorScheme}`, async ({ bench, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await bench.choose('Developer');
    await bench.card('Ana', 'Lightning Bolt').click();
    expect(await bench.violations()).toEqual([]);
    await bench.answer('Ben');
    expect(await bench.violations()).toEqual([]);
    await bench.menu('New game');
    await expect(page.getByLabel('Seed')).toBeVisible();
    expect(await bench.violations()).toEqual([]);
  });
}

test('German covers cards and questions, and outlasts a reload', async ({ bench, page }) => {
  await bench.choose('DE');
  await page.reload();
  await bench.card('Ana', 'Blitzschlag').click();
  await expect(bench.region('Frage')).toContainText('Ana, wähle ein Ziel für Blitzschlag.');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});

test('at 390 px the panels are tabs, and the question and the stepping buttons stay in reach', async ({
  bench,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await bench.card('Ana', 'Lightning Bolt').click();
  await bench.choose('Steps');
  await expect(bench.region('Table')).toBeHidden();
  await expect(bench.question).toBeInViewport({ ratio: 1 });
  await bench.answer('Thalia');
  await expect(page.getByRole('table', { name: 'Cost ledger' })).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('a spell is cast and resolved by keyboard alone', async ({ bench, page }) => {
  const tabTo = async (target: Locator) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  };
  await tabTo(bench.card('Ana', 'Lightning Bolt'));
  await expect(bench.question.locator(':focus')).toContainText('choose a target');
  await tabTo(bench.question.getByRole('button', { name: 'Ben', exact: true }));
  await tabTo(bench.question.getByRole('button', { name: 'Resolve' }));
  await expect(bench.card('Ben', 'Ben, 17 life')).toBeVisible();
});
