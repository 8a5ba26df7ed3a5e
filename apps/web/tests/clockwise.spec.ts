import { expect } from '@playwright/test';
import { type Bench, test } from './bench.ts';
import { atBothWidths } from './workbench.ts';

const glowing = (bench: Bench, player: string) => bench.region(player).locator('li [data-mark="legal"]');

/** Plays lands and creatures, and declines all else, until Ana is asked this. */
async function playUntil(bench: Bench, sentence: string) {
  const { question } = bench;
  for (;;) {
    await expect(question).toContainText('Ana, ', { timeout: 30_000 });
    const asked = await question.innerText();
    if (asked.includes(sentence)) return;
    const permanent = glowing(bench, 'Ana').filter({ hasText: /Land|Creature/ });
    const inHand = bench
      .region('Ana')
      .getByRole('list', { name: 'Hand' })
      .locator('[data-mark="legal"]')
      .and(permanent);
    if (asked.includes('priority') && (await inHand.count()) > 0) await inHand.first().click();
    else if (asked.includes('discard')) await glowing(bench, 'Ana').first().click();
    else
      await question
        .getByRole('button')
        .filter({ hasNotText: /Cancel|Yes/ })
        .first()
        .click();
  }
}

test('in a Clockwise game against bots a person attacks and blocks by clicking', async ({ bench, page }) => {
  test.setTimeout(180_000);
  await bench.menu('New game');
  await page.getByLabel('Attack direction').selectOption('left');
  await page.getByLabel('Seed').fill('7');
  await bench.press('Start the game');
  await expect(page.getByRole('img', { name: 'Attacks go left' })).toBeVisible();
  await expect(bench.region('Ben').getByRole('list', { name: 'Hand' })).toHaveCount(0);

  await playUntil(bench, 'choose your blockers');
  await glowing(bench, 'Ana').first().click();
  const attackers = bench.region('Table').locator('[data-mark="legal"][aria-label*="attacks Ana"]');
  if ((await attackers.count()) > 0) await attackers.first().click();
  await bench.answer('Block with 1');
  await expect(bench.region('Timeline')).toContainText(/Ana · Blockers: .+ → /);

  await playUntil(bench, 'choose your attackers');
  await glowing(bench, 'Ana').first().click();
  await bench.answer('Attack with 1');
  await expect(bench.region('Timeline')).toContainText(/Ana · Attackers: .+ → (Ben|Cem)/);
});

atBothWidths(() => {
  test('the ring, the standings and all four charts follow a player who goes out and returns', async ({
    bench,
    page,
  }) => {
    await bench.open('Sit out once');
    const ben = page.getByRole('list', { name: 'Standings' }).getByRole('button', { name: /^Ben/ });
    const slider = page.getByRole('slider');
    await expect(page.getByRole('img', { name: 'Attacks go left' })).toBeVisible();
    await bench.tab('Timeline');
    await bench.press(/^Ben: build-up turn 1/);
    await expect(slider).not.toHaveValue('0');
    await bench.tab('Table');
    await expect(ben).toContainText('Building up');

    await bench.tab('Chart');
    const lit = { Seat: 'seat.building', Turn: 'turn.priority', Table: /^turn/, Casting: /^turn/ };
    for (const [chart, state] of Object.entries(lit)) {
      await bench.region('Chart').getByRole('radio', { name: chart, exact: true }).check();
      await expect(bench.litState).toHaveAttribute('data-state', state);
    }
  });

  test('a switch hides the hands of the others', async ({ bench }) => {
    await bench.open('The last blow');
    await bench.card('Cem', 'Hand 1').click();
    await expect(bench.card('Cem', 'Shock')).toBeVisible();
    await bench.press('Hide hands');
    await expect(bench.card('Cem', 'Shock')).toHaveCount(0);
    await expect(bench.card('Ana', 'Lightning Bolt')).toBeVisible();
  });
});
