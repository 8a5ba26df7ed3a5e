import { test as base, expect, type Page } from '@playwright/test';
import { toFragment } from '@uhrwerk/scenario/link';
import type { Scenario } from '@uhrwerk/scenario/run';
import axe from 'axe-core';

/** The debugger, by what a user sees on it. */
export class Bench {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  region = (name: string) => this.page.getByRole('region', { name, exact: true });
  press = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true }).click();
  answer = (name: string | RegExp) =>
    this.question
      .getByRole('button', {
        name: typeof name === 'string' ? new RegExp(`(?<![a-z])${RegExp.escape(name)}`, 'i') : name,
      })
      .click();
  card = (player: string, name: string) => this.region(player).getByRole('button', { name });

  get isPhone() {
    return (this.page.viewportSize()?.width ?? 0) < 720;
  }

  get question() {
    return this.region('Question');
  }

  get steps() {
    return this.page.getByRole('list', { name: 'The eight steps' });
  }

  get litState() {
    return this.region('Chart').locator('[aria-current="step"]');
  }

  /** On a phone the depth and the language are in the menu. */
  async choose(name: string) {
    const radio = this.page.getByRole('radio', { name, exact: true });
    if (!this.isPhone || !['Judge', 'Developer', 'Entwickler', 'EN', 'DE'].includes(name)) return radio.check();
    await this.press(/^Men[uü]$/);
    await radio.check();
    await this.page.keyboard.press('Escape');
  }

  /** Opens one of the menu's tools. */
  async menu(name: string) {
    await this.press(/^Men[uü]$/);
    await this.press(name);
  }

  /** Brings a panel into view, which takes a tap only on a phone. */
  async tab(name: string | RegExp) {
    if (this.isPhone)
      await this.page
        .getByRole('group', { name: /^(Panels|Bereiche)$/ })
        .getByRole('radio', { name })
        .check();
  }

  /** What axe finds on the page as it is. */
  async violations(): Promise<string[]> {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }

  /** Opens a situation of the test's own, by its link. */
  async load(scenario: Scenario) {
    await this.page.goto(`./${await toFragment({ title: 'Under test', ...scenario })}`);
    await expect(this.page.getByRole('button', { name: /^Situation.*Under test/ })).toBeVisible();
  }

  async open(situation: string) {
    await this.press(/^Situation/);
    await this.page.getByRole('dialog').getByRole('button', { name: situation }).click();
  }
}

/** Opens the page, and fails the test on any error in it. */
export const test = base.extend<{ bench: Bench }>({
  bench: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await page.goto('./');
    await page.locator('[aria-busy="false"]').first().waitFor();
    await use(new Bench(page));
    expect(errors).toEqual([]);
  },
});
