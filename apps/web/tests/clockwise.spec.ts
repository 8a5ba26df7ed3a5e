import { expect } from '@playwright/test';
import { test } from './bench.ts';
import { atBothWidths } from './workbench.ts';

atBothWidths(() => {
  test('a game starts with its format’s options, and the bots take their turns', async ({ bench, page }) => {
    await bench.menu('New game');
    await page.getByLabel('Format').selectOption('endless');
    await page.getByLabel('Attack direction').selectOption('right');
    await page.getByLabel('Reversal').selectOption('each-round');
    await page.getByLabel('Variant').selectOption('mutual-destruction');
    await page.getByLabel('Seed').fill('7');
    await bench.press('Start the game');
    await bench.answer('Keep');
    await expect(bench.question).toContainText('Ana, ', { timeout: 20_000 });
    await expect(page.getByRole('img', { name: /^Attacks go/ })).toBeVisible();
    await expect(bench.card('Ana', 'Ana, 40 life')).toBeVisible();
    await expect(bench.card('Ben', 'Hand')).toBeDisabled();
    await bench.tab('Timeline');
    await expect(bench.region('Timeline')).toContainText('Ben · Mulligan');
  });

  test('a person attacks and blocks by clicking, against bots and along the arrow', async ({ bench }) => {
    await bench.load({
      format: { name: 'clockwise', direction: 'left' },
      players: [
        { name: 'Ana', battlefield: ['Wind Drake', 'Wall of Mist'] },
        { name: 'Ben' },
        { name: 'Cem', battlefield: ['Craw Wurm'] },
      ],
      timeline: { bots: { Ben: 'greedy', Cem: 'greedy' } },
    });
    await bench.answer('End the turn');
    await expect(bench.question).toContainText('choose your attackers');
    await bench.card('Cem', 'Cem, 20 life').click();
    await expect(bench.question).toContainText(/Why not\?.*direction of the arrow.*U2/);
    await bench.card('Ana', 'Wind Drake').click();
    await bench.answer('Attack with 1');
    await expect(bench.card('Ben', 'Ben, 18 life')).toBeVisible();

    while (!(await bench.question.innerText()).includes('blockers')) {
      await expect(bench.question).toContainText('Ana, ');
      const onward = bench.question.getByRole('button', { name: 'End the turn' });
      if (await onward.isVisible()) await onward.click();
    }
    await bench.card('Ana', 'Wall of Mist').click();
    await bench.answer('Block with 1');
    await bench.tab('Timeline');
    await expect(bench.region('Timeline')).toContainText('Blockers: Wall of Mist → Craw Wurm');
  });

  test('the ring, the standings and all four charts follow a player who goes out and returns', async ({
    bench,
    page,
  }) => {
    await bench.open('Sit out once');
    const ben = page.getByRole('list', { name: 'Standings' }).getByRole('button', { name: /^Ben/ });
    const slider = page.getByRole('slider');
    await expect(page.getByRole('img', { name: 'Attacks go left' })).toBeVisible();
    await bench.tab('Timeline');
    await bench.press('Show later actions');
    await bench.press(/^Ben: build-up turn 2/);
    await expect(slider).not.toHaveValue('0');
    await bench.tab('Table');
    await expect(ben).toContainText('Building up');

    await bench.tab('Chart');
    const lit = { Seat: 'seat.building', Turn: 'turn.priority', Table: /^turn/ };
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

test('a creature that may block two attackers is given both', async ({ bench }) => {
  const oracle_text = 'This creature can block an additional creature each combat.';
  await bench.load({
    cards: [{ name: 'Twin Gate', type_line: 'Creature — Wall', power: 0, toughness: 9, oracle_text }],
    players: [
      { name: 'Ana', battlefield: ['Grizzly Bears', 'Hill Giant'] },
      { name: 'Ben', battlefield: ['Twin Gate'] },
    ],
  });
  await bench.answer('End the turn');
  await bench.answer('Choose all');
  await bench.answer('Attack with 2');
  for (const attacker of ['Grizzly Bears', 'Hill Giant']) {
    await bench.card('Ben', 'Twin Gate').click();
    await bench.card('Ana', attacker).click();
  }
  await bench.answer('Block with 1');
  await expect(bench.region('Timeline')).toContainText('Twin Gate → Grizzly Bears, Twin Gate → Hill Giant');
  await expect(bench.card('Ben', 'Ben, 20 life')).toBeVisible();
});
