import { expect } from '@playwright/test';
import { test } from './bench.ts';
import { atBothWidths, group } from './workbench.ts';

atBothWidths(() => {
  test('the walk leads through the eight steps to the gallery, which asks before it tells', async ({ bench, page }) => {
    const dialog = page.getByRole('dialog');
    await bench.menu('Learn the eight steps');
    await expect(dialog).toContainText(/All.*Crazy.*Pills.*Alle.*Ovalen.*Beißen/);
    for (const letter of 'abcdefghi') {
      await dialog.getByRole('button', { name: 'Next' }).click();
      await expect(dialog.getByRole('heading', { level: 3 })).toContainText(`601.2${letter}`);
      await expect(dialog).not.toContainText(/Not reached|Cast a spell to see/);
    }
    expect(await bench.violations()).toEqual([]);
    await bench.press('On to the gallery');
    await dialog.getByRole('searchbox').fill('trinisphare 702.66');
    await expect(dialog.getByRole('listitem')).toHaveText([/Delve is a payment/]);
    await dialog.getByRole('listitem').getByRole('button').click();

    const prediction = group(bench, 'Predict');
    await prediction.getByRole('button', { name: '3' }).click();
    await expect(bench.question.getByText('Pay by hand')).toBeHidden();
    await expect(bench.region('Table')).not.toContainText('Trinisphere is content');
    expect(await bench.violations()).toEqual([]);
    await bench.press('To the end');
    await expect(prediction).toContainText('Not so. The answer is: 1');
    await expect(bench.region('Table')).toContainText('Trinisphere is content');
  });
});
