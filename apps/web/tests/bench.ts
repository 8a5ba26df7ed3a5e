import { test as base, expect, type Page } from '@playwright/test';

/** The debugger, by what a user sees on it. */
export class Bench {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  region = (name: string) => this.page.getByRole('region', { name, exact: true });
  press = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true }).click();
  choose = (name: string) => this.page.getByRole('radio', { name, exact: true }).check();
  answer = (name: string | RegExp) => this.question.getByRole('button', { name }).click();
  card = (player: string, name: string) => this.region(player).getByRole('button', { name });

  get question() {
    return this.region('Question');
  }

  get steps() {
    return this.page.getByRole('list', { name: 'The eight steps' });
  }

  get litState() {
    return this.region('Chart').locator('[aria-current="step"]');
  }

  async open(situation: string) {
    await this.press(/^Situations/);
    await this.page.getByRole('dialog').getByRole('button', { name: situation }).click();
  }
}

/** Opens the page, and fails the test on any error in it. */
export const test = base.extend<{ bench: Bench }>({
  bench: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    await page.goto('./', { waitUntil: 'networkidle' });
    await use(new Bench(page));
    expect(errors).toEqual([]);
  },
});
