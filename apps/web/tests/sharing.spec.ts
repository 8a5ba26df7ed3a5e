import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { toFragment } from '@uhrwerk/scenario/link';
import { test } from './bench.ts';
import { atBothWidths, boltBen, downloaded, openFile, visit } from './workbench.ts';

const OWN_CARD = `
cards:
  - { name: Ember Dart, mana_cost: "{R}", type_line: Instant, oracle_text: Ember Dart deals 4 damage to any target. }
players:
  - { name: Ana, hand: [Ember Dart], battlefield: [Mountain] }
  - { name: Ben }
script:
  - { cast: Ember Dart, targets: [Ben] }
  - resolve: all
`;

atBothWidths(() => {
  test('a link opens on the same moment in another browser, with a card that only it knows', async ({
    bench,
    page,
    browser,
    baseURL,
  }) => {
    await openFile(bench, OWN_CARD);
    await expect(bench.card('Ana', 'Ember Dart')).toBeVisible();
    for (let steps = 0; steps < 6; steps++) await bench.press('Next');
    const told = await bench.question.innerText();
    await bench.press('Share');
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    expect(await bench.violations()).toEqual([]);

    const elsewhere = await browser.newPage();
    const requests: string[] = [];
    elsewhere.on('request', (request) => requests.push(request.url()));
    const other = await visit(elsewhere, link);
    await expect(other.question).toHaveText(told, { useInnerText: true });
    await other.press('To the end');
    await expect(other.region('Ben')).toContainText('16');
    expect(requests.filter((url) => !url.startsWith(baseURL ?? ''))).toEqual([]);
    await elsewhere.close();
  });

  test('a damaged link says so, and one that no longer fits stops where it doesn’t', async ({ bench, page }) => {
    const players = [{ name: 'Ana', hand: ['2 Shock'], battlefield: ['Mountain'] }, { name: 'Ben' }];
    const cast = { cast: 'Shock', targets: ['Ben'] };
    const fragment = await toFragment({ players, script: [cast, { resolve: 'all' }, cast] });
    await page.goto(`./${fragment?.slice(0, -9)}`);
    await expect(page.getByRole('alert').first()).toContainText('This link can’t be opened. It is damaged');
    await page.goto(`./${fragment}`);
    await expect(bench.region('Table').getByRole('alert')).toContainText(/The action was refused\..*mana.*601\.2h/);
    await expect(bench.region('Ben')).toContainText('18');
  });

  test('a game becomes a test, which fails once a value is corrected, and opens at that line', async ({
    bench,
    page,
    baseURL,
  }, info) => {
    const file = info.outputPath('test.yaml');
    async function runExport() {
      writeFileSync(file, await downloaded(bench));
      return spawnSync('node', ['../cli/dist/uhrwerk.js', 'run', file, '--site', baseURL ?? ''], { encoding: 'utf8' });
    }
    await boltBen(bench);
    await bench.answer(/^Resolve/);
    await bench.menu('Export as a test');
    await expect(page.getByRole('dialog')).toContainText('The test passes.');
    expect((await runExport()).status).toBe(0);
    await page.getByLabel('Expected: life › Ben').fill('16');
    await expect(page.getByRole('dialog')).toContainText(/The test fails\. Line \d+/);
    expect(await bench.violations()).toEqual([]);
    const { status, stdout } = await runExport();
    expect(status).toBe(1);

    const failure = bench.region('Table').getByRole('alert');
    await bench.press('Open it here');
    await expect(failure).toContainText(`Line ${/yaml:(\d+):/.exec(stdout)?.[1]}:`);
    await page.goto(/http\S+/.exec(stdout)?.[0] ?? '');
    await expect(failure).toContainText('The script stops here.');
    await expect(failure.getByRole('definition')).toHaveText(['16', '17']);
    await expect(failure.locator('[aria-current="true"]')).toContainText('life: {Ben: 16}');
    expect(await bench.violations()).toEqual([]);
  });
});
