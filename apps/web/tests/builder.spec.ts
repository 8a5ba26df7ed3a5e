import { expect } from '@playwright/test';
import { test } from './bench.ts';
import { addCard, atBothWidths, editorText, expectOnStack, group } from './workbench.ts';

atBothWidths(() => {
  test('three cards, enough lands and a cast', async ({ bench }) => {
    await bench.menu('New situation');
    await addCard(bench, 'Ana, Hand', 'blitzs');
    await addCard(bench, 'Ben, Battlefield', 'thal');
    await addCard(bench, 'Ben, Battlefield', 'trini');
    await bench.press('Enough lands');
    expect(await bench.violations()).toEqual([]);
    await bench.press('Play');
    await bench.card('Ana', 'Lightning Bolt').click();
    await bench.card('Ben', 'Thalia').click();
    await expect(bench.card('Ana', 'Mountain')).toHaveAccessibleName(/pile of 3, tapped/);
    await expectOnStack(bench, 'Lightning Bolt');
  });

  test('a permanent’s status, a token, a pool and a third player reach the table', async ({ bench, page }) => {
    await bench.menu('New situation');
    await addCard(bench, 'Ana, Battlefield', 'grizz');
    await addCard(bench, 'Ana, Battlefield', 'bonesp');
    await bench.press(/^Bonesplitter/);
    await page.getByLabel('Attached to').selectOption({ label: 'Grizzly Bears (Ana)' });
    await bench.press(/^Grizzly Bears/);
    await bench.press('Tapped');
    await bench.press('+1/+1 counters: one more');
    await page.getByLabel('Damage', { exact: true }).fill('2');
    await group(bench, 'Ben').getByRole('button', { name: 'More', exact: true }).click();
    await bench.press('Add {U}');
    expect(await bench.violations()).toEqual([]);
    await bench.press('Add a token: Ben, Battlefield');
    await bench.press('Treasure');
    await bench.press('Add the creature');
    await bench.press('Add a player');
    await group(bench, 'Cem').getByLabel('Life', { exact: true }).fill('7');
    await page.getByLabel('Format').selectOption('clockwise');
    await page.getByLabel('Whose turn').selectOption('Ben');
    await bench.press('Play');
    await expect(bench.card('Ana', 'Grizzly Bears').first()).toHaveAccessibleName(/5\/3.*tapped/);
    await expect(bench.card('Ben', 'Zombie')).toHaveAccessibleName(/2\/2/);
    await expect(bench.card('Ben', 'Treasure')).toBeVisible();
    await expect(bench.region('Cem')).toContainText('7');
    await expect(bench.question).toContainText('Ben, ');
  });

  test('the text and the builder stay in step, with completion and errors at their line', async ({ bench, page }) => {
    const view = (name: string) => bench.isPhone && bench.choose(name);
    await bench.menu('New situation');
    await addCard(bench, 'Ana, Hand', 'shock');
    await view('Text');
    await expect(editorText(bench)).toContainText('hand: [Shock]');
    await editorText(bench).press('Control+End');
    await page.keyboard.type('    batt');
    await page.getByRole('option', { name: 'battlefield' }).click();
    await page.keyboard.type('[thal');
    await page.getByRole('option', { name: 'Thalia, Guardian' }).click();
    await page.keyboard.press('End');
    await page.keyboard.type(' # mine\nlif: 3');
    await expect(page.getByRole('dialog')).toContainText('Line 7: Unknown key "lif". Did you mean "life"?');
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeDisabled();
    expect(await bench.violations()).toEqual([]);
    for (const _ of 'lif: 3') await page.keyboard.press('Backspace');
    await view('Cards');
    await group(bench, 'Ben')
      .getByRole('button', { name: /^Thalia/ })
      .click();
    await bench.press('Tapped');
    await view('Text');
    await expect(editorText(bench)).toContainText('[{card: "Thalia, Guardian of Thraben", tapped: true}] # mine');
  });
});

test('in German, a situation is built, played and shared by keyboard alone', async ({ bench, page }) => {
  async function reach(name: string | RegExp, key = 'Tab') {
    const button = page.getByRole('button', { name, exact: true }).and(page.locator(':focus'));
    for (let presses = 0; presses < 60 && (await button.count()) === 0; presses++) await page.keyboard.press(key);
    await expect(button).toBeVisible();
    await page.keyboard.press('Enter');
  }
  await bench.choose('DE');
  await reach('Menü', 'Shift+Tab');
  await reach('Neue Situation');
  await expect(editorText(bench)).toBeVisible();
  await reach('Karte hinzufügen: Ana, Hand');
  await page.keyboard.type('grizzlyb\n');
  await reach('Genug Länder');
  await reach('Spielen');
  await expect(page.getByRole('dialog')).toBeHidden();
  await reach(/^Grizzlybären/);
  await expect(bench.region('Stapel')).toContainText('Grizzlybären');
  await reach('Teilen', 'Shift+Tab');
  await expect(page.getByRole('dialog')).toContainText('Link kopieren');
});
