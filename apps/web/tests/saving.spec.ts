import { expect } from '@playwright/test';
import { starterCards } from '@uhrwerk/engine/starter';
import { type Bench, test } from './bench.ts';
import { addCard, atBothWidths, boltBen, downloaded, expectOnStack, group, openFile, visit } from './workbench.ts';

async function expectSaved(bench: Bench, games: RegExp[]) {
  await expect(async () => {
    await bench.page.keyboard.press('Escape');
    await bench.menu('Saved games');
    await expect(bench.page.getByRole('dialog').getByRole('listitem')).toHaveText(games, { timeout: 1_000 });
  }).toPass();
}

// Each loads the page several times.
test.slow();

atBothWidths(() => {
  test('a game and a draft outlast a reload, and a crash', async ({ bench, page, context }) => {
    await boltBen(bench);
    await visit(page, './');
    await expectOnStack(bench, /Lightning Bolt.*Ben/);
    await bench.menu('New situation');
    await addCard(bench, 'Ana, Hand', 'murder');
    await visit(page, './');
    await expect(group(bench, 'Ana, Hand')).toContainText('Murder');
    await bench.press('Play');
    await expectSaved(bench, [/Murder.*0 actions/, /Lightning Bolt.*1 action/]);
    expect(await bench.violations()).toEqual([]);

    const crashed = page.waitForEvent('crash');
    (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
    await crashed;
    const after = await visit(await context.newPage(), './');
    await expect(after.card('Ana', 'Murder')).toBeVisible();
  });

  test('two tabs go on from one game, and neither overwrites the other', async ({ bench, page, context }) => {
    await boltBen(bench);
    await expectSaved(bench, [/1 action/]);
    await bench.press('Close');
    const second = await visit(await context.newPage(), './');
    await expectOnStack(second, /Lightning Bolt.*Ben/);
    await second.answer(/^Resolve/);
    await expectSaved(second, [/2 actions/]);
    await bench.press('Step back');
    await expectSaved(bench, [/1 action/, /2 actions/]);
    await visit(second.page, './');
    await expect(second.region('Ben')).toContainText('17');
    await visit(page, './');
    await expectOnStack(bench, /Lightning Bolt.*Ben/);
  });

  test('full or blocked storage is told, and the file is offered', async ({ bench, page, context }) => {
    const devTools = await context.newCDPSession(page);
    await devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize: 1 });
    await boltBen(bench);
    await expect(page.getByRole('alert').first()).toContainText('storage is full');
    expect(await downloaded(bench)).toMatch(/cast: Lightning Bolt\s+targets: \[Ben\]/);

    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Denied', 'SecurityError');
      };
      for (const store of ['indexedDB', 'localStorage', 'sessionStorage'])
        Object.defineProperty(window, store, { get });
    });
    await visit(page, './');
    await boltBen(bench);
    await expect(page.getByRole('alert').first()).toContainText('blocks storage');
  });

  test('an engine error keeps the game, and offers it as a scenario', async ({ bench }) => {
    const broken = JSON.parse(JSON.stringify(starterCards.get('Shock')).replaceAll('Shock', 'Glitch'), (key, value) =>
      key === 'effects' ? [{ kind: 'nonsense' }] : value,
    );
    const players = [{ name: 'Ana', hand: ['Glitch'], battlefield: ['Mountain'] }, { name: 'Ben' }];
    await openFile(bench, JSON.stringify({ cards: [broken], players }));
    await bench.card('Ana', 'Glitch').click();
    await bench.answer(/^Ben/);
    await bench.answer(/^Resolve/);
    await expect(bench.question).toContainText('The engine has failed');
    await expectOnStack(bench, 'Glitch');
    await openFile(bench, await downloaded(bench));
    await expect(bench.region('Table').getByRole('alert')).toContainText('The engine failed');
  });
});
