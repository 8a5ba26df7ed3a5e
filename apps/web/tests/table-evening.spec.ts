import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { PHONE, TABLET, test } from './companion.ts';

const SEVEN = ['Ana', 'Ben', 'Cem', 'Dia', 'Eli', 'Fay', 'Gus'];

for (const [device, viewport] of Object.entries({ phone: PHONE, tablet: TABLET })) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport });

    test('a timed evening of seven at two tables, and back to its start', async ({ table, page }) => {
      test.slow();
      const { news, sheet } = table;
      await table.start(SEVEN, 'Two tables', 'Extra untap');
      const opening = await page.getByRole('main').ariaSnapshot();
      await expect(news).toHaveText('Ana’s turn may attack Ben');

      await test.step('Ben falls, and sits out', async () => {
        await table.tapOften('Lose life', 40, 'Ben');
        await expect(sheet).toHaveAccessibleName('Is Ben out?');
        await expect(sheet.getByRole('radio', { name: 'Ana' })).toBeChecked();
        await table.tap('Yes, out');
        await expect(table.seat('Ana').getByLabel('Extra untap')).toBeVisible();
        await table.pass();
        await expect(news).toContainText(/Ana: extra untap step.*Ben sits out.*Cem’s turn.*may attack Dia/);
        await table.tap('Reverse');
        await expect(news).toContainText('may attack Ana');
      });

      await test.step('Hal comes late, and builds up across a reload', async () => {
        await table.tap('Menu', 'Latecomer');
        await sheet.getByLabel('Name').fill('Hal');
        await table.tap('Take a seat');
        await table.pass(2);
        await expect(sheet).toContainText(/Hal enters the game.*five starting lands/);
        await table.tap('Ready', 'Next turn');
        await table.reload();
        await expect(news).toContainText('Hal: build-up turn 2 of 3');
        await table.pass(2);
        await expect(news).toContainText(/first full turn.*Hal’s turn.*may attack Dia/);
      });

      await test.step('Ben comes back at the other table, and poisons Fay', async () => {
        await table.pass(2);
        await expect(news).toContainText('Ben moves to table 2');
        await table.choose('Table 2');
        expect(await table.names()).toEqual(['Eli', 'Ben', 'Fay', 'Gus']);
        await table.tap('Next turn', 'Ready');
        await table.pass(3);
        await table.tapOften('Poison: 0', 1, 'Fay');
        await table.tapOften('More poison', 10, 'Fay');
        await table.tap('Yes, out', 'Gus: more', 'Goes home');
        expect(await table.names()).toEqual(['Eli', 'Ben', 'Fay']);
      });

      await test.step('a credit is put right, and all agree to stop', async () => {
        await table.choose('Table 1');
        await table.tap('Menu', 'Correct a credit');
        await table.choose('Dia');
        await table.tap('Close', 'Menu', 'End of the game', 'All agree: end now');
        await expect(page.getByRole('heading', { name: 'Ben and Dia share the win.' })).toBeVisible();
        expect((await table.standings()).slice(0, 3)).toEqual(['1 Dia 1 1 0', '1 Ben 1 1 1', '3 Ana 0 0 0']);
        await expect(page.getByRole('img', { name: 'Points over the evening' })).toContainText('1 Dia');
        expect(await readFile(await table.download('Save as CSV'), 'utf8')).toContain('"Ben",1,1,1,1\r\n');
      });

      await table.tapOften('Undo', 30);
      await expect(table.button('Undo')).toBeDisabled();
      expect(await page.getByRole('main').ariaSnapshot()).toBe(opening);
      await table.tapOften('Redo', 30);
      await expect(page.getByRole('heading', { name: 'Ben and Dia share the win.' })).toBeVisible();
    });

    test('the true Highlander, with extra turns', async ({ table, page }) => {
      await table.start(SEVEN.slice(0, 4), 'True Highlander', 'Extra turn');
      await table.putOut('Ben', 'Ana');
      await expect(table.life('Ana')).toHaveText('50');
      await table.pass();
      await expect(table.news).toContainText('Ana: extra turn');
      await table.tap('Menu', 'Put players out');
      for (const name of ['Cem', 'Dia']) await page.getByRole('checkbox', { name }).tap();
      await table.tap('Yes, out');
      await expect(page.getByRole('heading', { name: 'Ana wins.' })).toBeVisible();
    });

    test('mutual destruction, until a closing time that moves past midnight', async ({ table, page }) => {
      await table.setUp(SEVEN.slice(0, 3), 'Mutual destruction', 'Each round');
      await page.getByLabel('Closing time').fill('23:45');
      await table.tap('Roll and start', 'Play');
      await table.tapOften('Add a victory point to 0', 2, 'Cem');
      await table.tap('Cem: more', 'Is out');
      await page.getByLabel('Their permanents').fill('7');
      await table.tap('Yes, out');
      await table.pass(2);
      await expect(table.news).toContainText(/Cem sits out.*Attacks now go/);

      await table.tap('3:45 h to closing time', '+30 min');
      await page.clock.setFixedTime('2027-01-06T00:14:00+01:00');
      await expect(table.button('1:00 min to closing time')).toBeVisible();
      await page.clock.setFixedTime('2027-01-06T00:15:00+01:00');
      await expect(page.getByRole('heading', { name: 'Ana wins.' })).toBeVisible();
      expect(await table.standings()).toEqual(['1 Ana 7 1 0', '2 Cem 2 0 1', '3 Ben 0 0 0']);
    });
  });
}

test('a plain game, with a held button, a seat put right and an extra turn from a card', async ({ table, page }) => {
  await table.start(SEVEN.slice(0, 3), 'Plain');
  await table.tap('Menu', 'Seats and arrow', 'Move Cem up', 'Close');
  expect(await table.names()).toEqual(['Ana', 'Cem', 'Ben']);
  await table.tap('Ana: more', 'Extra turn from a card', 'Next turn');
  await expect(table.news).toHaveText('Ana: extra turn may attack Cem');

  await table.seat('Cem').getByRole('button', { name: 'Lose life' }).hover();
  await page.mouse.down();
  await expect(table.button('Out?')).toBeVisible();
  await page.mouse.up();
  await expect(table.seat('Cem')).toContainText(/−[23][05]/);
  // The question comes before the turn passes, however quick the tap.
  await table.pass();
  await table.tap('Yes, out');
  await expect(table.news).toContainText('Ana: extra turn');
  await table.putOut('Ana', 'Ben');
  expect(await table.standings()).toEqual(['1 Ben 1 0', '2 Ana 1 1', '3 Cem 0 1']);
});
