import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { Bench, test } from './bench.ts';

/** Declares the tests once for a desk and once for a phone. */
export function atBothWidths(declare: () => void): void {
  for (const [width, height] of [
    [1440, 900],
    [390, 780],
  ] as const) {
    test.describe(`at ${width} px`, () => {
      test.use({ viewport: { width, height }, hasTouch: width < 720 });
      declare();
    });
  }
}

export const group = ({ page }: Bench, name: string) => page.getByRole('group', { name, exact: true });
export const editorText = ({ page }: Bench) => page.getByRole('textbox', { name: /^(Scenario text|Text des)/ });

/** In the builder: `place` is such as "Ana, Hand", and the first match is taken. */
export async function addCard(bench: Bench, place: string, typed: string) {
  const search = group(bench, place).getByRole('combobox');
  if (!(await search.isVisible())) await bench.press(`Add a card: ${place}`);
  await search.pressSequentially(typed);
  await group(bench, place).getByRole('option').first().click();
}

export async function openFile(bench: Bench, text: string) {
  await bench.menu('Saved games');
  const chooser = bench.page.waitForEvent('filechooser');
  await bench.press('Open a scenario file');
  await (await chooser).setFiles({ name: 'case.yaml', mimeType: 'application/yaml', buffer: Buffer.from(text) });
}

export async function downloaded(bench: Bench): Promise<string> {
  const download = bench.page.waitForEvent('download');
  await bench.press('Download the file');
  return readFile(await (await download).path(), 'utf8');
}

export async function visit(page: Page, address: string): Promise<Bench> {
  await page.goto(address);
  await page.locator('html:not([data-opening]) [aria-busy="false"]').first().waitFor();
  return new Bench(page);
}

/** In the first situation. */
export async function boltBen(bench: Bench) {
  await bench.card('Ana', 'Lightning Bolt').click();
  await bench.answer(/^Ben/);
  await expect(bench.card('Ana', 'Mountain')).toHaveAccessibleName(/tapped/);
}

export async function expectOnStack(bench: Bench, text: string | RegExp) {
  await bench.tab(/^Stack/);
  await expect(bench.region('Stack')).toContainText(text);
  await bench.tab('Table');
}
