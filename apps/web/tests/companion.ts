import { test as base, expect, type Page } from '@playwright/test';
import { Bench } from './bench.ts';

export const PHONE = { width: 390, height: 780 };
export const TABLET = { width: 1024, height: 768 };

/** The table companion, by what a player sees and taps. */
export class Companion {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  seat = (player: string) => this.page.getByRole('region', { name: player, exact: true });
  life = (player: string) => this.seat(player).getByRole('status', { name: 'Life' });
  choose = (name: string) => this.page.getByRole('radio', { name, exact: true }).tap();
  violations = () => new Bench(this.page).violations();

  get sheet() {
    return this.page.getByRole('dialog');
  }

  get news() {
    return this.page.getByRole('region', { name: 'Announcements' });
  }

  async tap(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).tap();
  }

  async tapOften(name: string, times: number, player?: string) {
    const button = (player ? this.seat(player) : this.page).getByRole('button', { name, exact: true });
    const { x, y, width, height } = await button.boundingBox();
    for (let tap = 0; tap < times; tap++) await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  pass = (turns = 1) => this.tapOften('Next turn', turns);

  /** The seats of the table on screen, clockwise. */
  names = () =>
    this.page
      .getByRole('list', { name: 'Seats, clockwise' })
      .getByRole('region')
      .evaluateAll((seats) => seats.map((seat) => seat.ariaLabel));

  async setUp(names: string[], ...options: string[]) {
    await this.page.getByLabel('Seat 1').tap();
    for (const name of names) {
      await this.page.keyboard.insertText(name);
      await this.page.keyboard.press('Enter');
    }
    for (const option of options) await this.choose(option);
  }

  async start(names: string[], ...options: string[]) {
    await this.setUp(names, ...options);
    await this.tap('Roll and start', 'Play');
  }

  async putOut(player: string, credit: string) {
    await this.tap(`${player}: more`, 'Is out');
    await this.choose(credit);
    await this.tap('Yes, out');
  }

  /** Each row as it reads, such as `1 Ana 2 2 0`. */
  async standings() {
    const rows = await this.page.getByRole('table', { name: 'Standings' }).locator('tbody tr').allInnerTexts();
    return rows.map((row) => row.replaceAll(/\s+/g, ' '));
  }

  async download(name: string) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.tap(name)]);
    return file.path();
  }

  /** Once storage has everything, for the page would object to leaving before. */
  async reload() {
    const mayLeave = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
    await expect.poll(() => this.page.evaluate(mayLeave)).toBe(true);
    await this.page.reload();
  }
}

/** Opens the page on a touch screen, with the date standing still, and fails the test on any error in it. */
export const test = base.extend<{ table: Companion }>({
  hasTouch: true,
  viewport: PHONE,
  timezoneId: 'Europe/Berlin',
  reducedMotion: 'reduce',
  table: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    // The time seeds the dice. At this one each table's first player starts, and attacks go left.
    await page.clock.setFixedTime('2027-01-05T19:00:00.095Z');
    await page.goto('table.html');
    await use(new Companion(page));
    expect(errors).toEqual([]);
  },
});
