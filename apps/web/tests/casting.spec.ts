import { expect } from '@playwright/test';
import { test } from './bench.ts';
import { boltBen } from './workbench.ts';

test('Lightning Bolt under Thalia, Baral and Trinisphere lights each state in turn and costs {2}{R}', async ({
  bench,
}) => {
  const isIn = async (state: string, name: string) => {
    await expect(bench.litState).toHaveAttribute('data-state', `casting.${state}`);
    await expect(bench.steps.locator('[aria-current="step"]')).toContainText(name);
  };
  await bench.choose('Step');
  await bench.card('Ana', 'Lightning Bolt').click();
  await isIn('announce', 'Announce');
  await expect(bench.region('Stack')).toContainText('being cast');
  await bench.press('Next');
  await isIn('choose', 'Choose');
  await bench.press('Next');
  await isIn('targets', 'Targets');
  await bench.card('Ben', 'Thalia').click();
  await isIn('targets', 'Targets');
  await bench.press('Next');
  await isIn('divide', 'nothing to divide');
  await bench.press('Next');
  await isIn('legality', 'Legality check');
  await bench.press('Next');
  await isIn('cost', 'Total costs');

  const ledger = bench.page.getByRole('table', { name: 'Cost ledger' });
  await expect(ledger.getByRole('rowheader')).toHaveText([/Lightning Bolt/, /Thalia/, /Baral/, /Trinisphere/, /Total/]);
  await expect(ledger.getByRole('row').last().getByRole('img')).toHaveAccessibleName('{2}{R}');

  await bench.press('Next');
  await isIn('mana', 'Mana abilities');
  await bench.answer('Find the mana');
  await bench.press('To the end');
  await isIn('pay', 'Payment');
  await bench.answer('Pay the rest');
  await bench.press('Next');
  await isIn('cast', 'Cast');
  await expect(bench.card('Ana', 'Mountain')).toHaveAccessibleName(/pile of 3, tapped/);
});

test('the Herald, bestowed on an opponent’s turn, is refused at step 5 and rolled back', async ({ bench }) => {
  await bench.open('Bestow on an opponent');
  await bench.card('Ana', 'Herald of Torment').click();
  await bench.answer(/^Bestow/);
  await bench.card('Ana', 'Prophet of Kruphix').click();

  await expect(bench.steps.getByRole('listitem').nth(4)).toHaveAttribute('data-progress', 'refused');
  await expect(bench.question).toContainText(/Rolled back.*Herald of Torment.*601\.2e/);
  await expect(bench.region('Stack')).toContainText('The stack is empty');
  await expect(bench.card('Ana', 'Herald of Torment')).toBeVisible();
  await expect(bench.region('Timeline')).toContainText('refused: Legality check');
});

test('an illegal target says why not, and cancelling leaves the game as it was', async ({ bench }) => {
  await bench.card('Ana', 'Lightning Bolt').click();
  await expect(bench.card('Ben', 'Thalia')).toHaveAttribute('data-mark', 'legal');
  await bench.card('Ben', 'Trinisphere').click();
  await expect(bench.question).toContainText(/Why not\? Trinisphere is not the kind of target/);
  await bench.answer('Cancel');
  await expect(bench.question).toContainText('Ana, you have priority');
  await expect(bench.card('Ana', 'Lightning Bolt')).toBeVisible();
});

test('the arrow keys step through the script, and acting in its past keeps it as a branch', async ({ bench, page }) => {
  await page.keyboard.press('ArrowRight');
  await expect(bench.litState).toHaveAttribute('data-state', 'casting.announce');
  await page.keyboard.press('ArrowLeft');
  await bench.card('Ana', 'Lightning Bolt').click();
  await bench.card('Ben', 'Ben, 20 life').click();
  await bench.answer('Resolve');
  await expect(bench.card('Ben', 'Ben, 17 life')).toBeVisible();

  await bench.press(/^Instead: Ana casts Lightning Bolt/);
  await bench.press('To the end');
  await expect(bench.card('Ben', 'Ben, 20 life')).toBeVisible();
  await expect(bench.card('Ben', 'Graveyard 1')).toBeVisible();
});

test('a state of the chart explains itself and leads to its situations', async ({ bench }) => {
  await bench
    .region('Chart')
    .getByRole('button', { name: /Legality check/ })
    .click();
  await expect(bench.region('Chart')).toContainText('Only now is it known what the spell is');
  await bench.press(/^Bestow on an opponent/);
  await expect(bench.card('Ana', 'Herald of Torment')).toBeVisible();
});

test('the page answers while an endless loop resolves, and stepping back stops it', async ({ bench, page }) => {
  await bench.load({
    cards: [{ name: 'Spring', type_line: 'Enchantment', oracle_text: 'Whenever you gain life, you gain 1 life.' }],
    players: [{ name: 'Ana', hand: ['Memnite'], battlefield: ['Spring', 'Soul Warden'] }, { name: 'Ben' }],
  });
  await bench.card('Ana', 'Memnite').click();
  await bench.answer('Resolve');
  await bench.answer('Empty the stack');
  await expect(bench.card('Ana', 'Ana, ')).toHaveAccessibleName(/Ana, ([3-9]\d|\d{3,}) life/);
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('button', { name: 'Next', exact: true })).toBeEnabled();
});

test('on a phone the question comes with what resolves next, and then with what that did', async ({ bench, page }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await boltBen(bench);
  await expect(bench.question).toContainText('Top of the stack: Lightning Bolt → Ben.');
  await bench.answer('Resolve');
  await expect(bench.question).toContainText('Lightning Bolt deals 3 damage to Ben.');
});
