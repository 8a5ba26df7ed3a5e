import { expect } from '@playwright/test';
import { test } from './bench.ts';
import { addCard, atBothWidths, expectOnStack, visit } from './workbench.ts';

test.use({ serviceWorkers: 'allow' });

atBothWidths(() => {
  test('after one visit, the debugger and the table work without a network', async ({ bench, page, context }) => {
    async function expectInstallable(start: string) {
      const devTools = await context.newCDPSession(page);
      const { errors, manifest } = await devTools.send('Page.getAppManifest');
      expect([errors, manifest.startUrl]).toEqual([[], new URL(start, page.url()).href]);
      const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
      expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    }
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await expectInstallable('./');
    await context.setOffline(true);
    await expect(page.evaluate(() => fetch('404.html'))).rejects.toThrow('Failed to fetch');

    await visit(page, './?from=chat');
    await bench.menu('New situation');
    await addCard(bench, 'Ana, Hand', 'memn');
    await bench.press('Play');
    await bench.card('Ana', 'Memnite').click();
    await expectOnStack(bench, 'Memnite');
    await page.goto('./table');
    await expect(page.getByRole('button', { name: 'Roll and start' })).toBeEnabled();
    await expectInstallable('table.html');
  });
});
