import { expect } from '@playwright/test';
import { type Bench, test } from './bench.ts';
import { atBothWidths } from './workbench.ts';

const tool = ({ page }: Bench) => page.getByRole('dialog', { name: 'Change by hand' });
const pick = (bench: Bench, label: string) => tool(bench).getByLabel('Player or card').selectOption({ label });

atBothWidths(() => {
  test('changes by hand take effect at once, and are marked in the timeline', async ({ bench }) => {
    await bench.load({ players: [{ name: 'Ana', battlefield: ['Hill Giant'] }, { name: 'Ben' }] });
    await bench.press('Change by hand');
    await bench.press('Life: one less');
    await expect(tool(bench).getByRole('status')).toHaveText('Judge: Ana has 19 life');
    await tool(bench).getByText('Tokens', { exact: true }).click();
    await bench.press('Create the creature');
    await expect(tool(bench).getByRole('option', { name: /^Wastes/ })).toHaveText(['Wastes (60)', 'Wastes (60)']);
    await pick(bench, 'Hill Giant');
    await bench.press('Tap');
    await bench.press('+1/+1 counters: one more');
    await tool(bench).getByText('Size, types, abilities, controller').click();
    await bench.press('Gets +1/+1');
    await tool(bench).getByLabel('Controller', { exact: true }).selectOption('Ben');
    expect(await bench.violations()).toEqual([]);
    await bench.press('Done');
    await expect(bench.card('Ben', 'Hill Giant')).toHaveAccessibleName(/5\/5.*tapped/);
    await expect(bench.card('Ana', 'Zombie')).toBeVisible();
    await bench.tab('Timeline');
    await expect(bench.region('Timeline')).toContainText('Judge: Hill Giant gets +1/+1 (until end of turn)');
  });

  test('the game stops for unread text, and is provisional until the judge has answered', async ({ bench }) => {
    await bench.load({
      cards: [{ name: 'Riddle', mana_cost: '{1}', type_line: 'Sorcery', oracle_text: 'Solve a riddle.' }],
      players: [{ name: 'Ana', hand: ['Riddle'], battlefield: ['Island', 'Forest'] }, { name: 'Ben' }],
    });
    const stop = bench.region('Provisional');
    await expect(bench.card('Ana', 'Riddle')).toHaveAccessibleName(/needs a judge/);
    await bench.card('Ana', 'Riddle').click();
    await expect(stop).toContainText('Riddle is cast. Not read: Solve a riddle.');
    await bench.press('Apply by hand');
    await bench.press('costs {1} more');
    await bench.press('Done');
    await bench.press('Dealt with');
    await expect(stop).toBeHidden();
    for (const land of ['Island', 'Forest']) await expect(bench.card('Ana', land)).toHaveAccessibleName(/tapped/);
    await bench.answer('Resolve');
    await expect(stop).toContainText('Riddle has resolved.');
    expect(await bench.violations()).toEqual([]);
    await bench.press('Dealt with');
    await expect(stop).toBeHidden();
  });
});
