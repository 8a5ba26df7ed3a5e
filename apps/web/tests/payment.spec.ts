import { expect } from '@playwright/test';
import { test } from './bench.ts';
import { atBothWidths } from './workbench.ts';

atBothWidths(() => {
  test('the automatic payment is shown before it is made, and can be changed', async ({ bench, page }) => {
    await bench.load({
      players: [
        { name: 'Ana', hand: ['Vicious Offering'], battlefield: ['2 Swamp', 'Mind Stone', 'Anodet Lurker'] },
        { name: 'Ben', battlefield: ['Hill Giant'] },
      ],
    });
    const payment = page.getByRole('group', { name: 'Automatic payment' });
    await payment.getByRole('combobox').selectOption('Vicious Offering');
    await expect(payment).toContainText('Swamp');
    await bench.card('Ana', 'Vicious Offering').click();
    await bench.answer(/^Kicker/);
    await expect(payment).toContainText(/As things stand.*Swamp/);
    await bench.answer('Pay by hand');
    await bench.card('Ben', 'Hill Giant').click();

    await bench.card('Ana', 'Mind Stone').click();
    await bench.card('Ana', 'Swamp').click();
    await bench.answer('On to payment');
    await bench.card('Ana', 'Anodet Lurker').click();
    await bench.tab(/^Stack/);
    await expect(bench.region('Waiting triggers')).toContainText('Anodet Lurker');
    await bench.answer('Pay the rest');
    await bench.tab('Timeline');
    await expect(bench.region('Timeline')).toContainText(/Paid: Sacrifice Anodet Lurker.*Paid:.*from Mind Stone/);
  });

  test('the ruling is copied as text, in either language', async ({ bench, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await bench.menu('The ruling as text');
    await bench.press('Copy the text');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(/^6\. Total costs \(601\.2f\):.*\+\{1\} Thalia.*Locked in: \{2\}\{R\}/m);
    expect(copied).toMatch(/704\.5g.*Comprehensive Rules of 17 April 2026/s);
    await bench.choose('Deutsch');
    await bench.choose('This action');
    await expect(page.getByRole('textbox')).toHaveValue(/Ana wirkt Blitzschlag\n1\. Ankündigen/);
    await expect(page.getByRole('textbox')).not.toHaveValue(/704/);
    expect(await bench.violations()).toEqual([]);
  });
});
