import { expect } from '@playwright/test';
import { type Bench, test } from './bench.ts';
import { atBothWidths, visit } from './workbench.ts';

const transition = (bench: Bench) => bench.region('Transition').getByRole('heading');

async function breakOn(bench: Bench, kind: string, value: string) {
  const form = bench.region('Breakpoints');
  await form.getByLabel('Break on').selectOption(kind);
  const field = form.getByLabel(kind, { exact: true });
  await (kind === 'State' || kind === 'Event' ? field.selectOption(value) : field.fill(value));
  await bench.press('Add');
}

atBothWidths(() => {
  test.beforeEach(({ bench }) => bench.choose('Developer'));

  test('any microstep is reached and explained, and acting in the past loses nothing', async ({ bench }) => {
    await bench.tab('Timeline');
    await bench.press('Ana casts Lightning Bolt');
    await bench
      .region('Timeline')
      .getByRole('button', { name: /^casting\.cost/ })
      .click();
    await bench.press('Next');
    await bench.tab('Debug');
    await expect(transition(bench)).toContainText('casting.cost → casting.mana');
    await expect(bench.region('Transition')).toContainText(/✗ refused✓ totalIncludesMana.*activateManaAbilities/);
    await bench.press('Next');
    await expect(bench.region('Transition')).toContainText(/"do":"auto".*Mountaintappedfalsetrue/);
    expect(await bench.violations()).toEqual([]);

    await bench.tab('Timeline');
    await bench.region('Timeline').getByRole('button', { name: 'Ana, choose a target' }).click();
    await bench.answer(/^Ben$/);
    await bench.answer('Resolve');
    await bench.press(/^Instead: Ana · Targets: Thalia/);
    await expect(bench.region('Timeline')).toContainText('Instead: Ana · Targets: Ben');
    await bench.press('To the end');
    await bench.tab('Table');
    await expect(bench.card('Ben', 'Graveyard 1')).toBeVisible();
  });

  test('breakpoints on a state, an event, a rule and a card stop a run', async ({ bench }) => {
    await bench.tab('Debug');
    await breakOn(bench, 'Rule', 'seven');
    await expect(bench.region('Breakpoints').getByRole('alert')).toContainText('looks like 704');
    await breakOn(bench, 'Rule', '704.5g');
    await breakOn(bench, 'State', 'casting.choose');
    await breakOn(bench, 'Event', 'damage');
    await breakOn(bench, 'Card', 'trinisphäre');
    await visit(bench.page, './');
    await bench.tab('Debug');
    for (const state of ['casting.choose', 'casting.cost', 'resolution.instruction', 'turn.stateBased']) {
      await bench.press('Run to the next breakpoint');
      await expect(transition(bench)).toContainText(`→ ${state}`);
    }
    await bench.press('Remove Event damage');
    await bench.press('Run back to a breakpoint');
    await expect(bench.region('Breakpoints')).toContainText('Card Trinisphere stopped here');
  });

  test('the keys step into, over and out of a mana ability', async ({ bench, page }) => {
    await bench.open('Ironworks');
    await bench.tab('Chart');
    await bench.press('Next');
    await bench
      .region('Chart')
      .getByRole('button', { name: /Mana abilities/ })
      .press('Enter');
    await bench.press('Break here');
    await bench.tab('Debug');
    await page.keyboard.press('c');
    await bench.press('Remove State casting.mana');
    const strides = {
      s: 'mana → casting.mana',
      n: 'cast → casting.mana',
      'n s': 'mana → casting.announce',
      f: 'cast → casting.mana',
    };
    for (const [keys, edge] of Object.entries(strides)) {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
      await expect(transition(bench)).toContainText(edge);
    }
    await bench.press('Step out');
    await expect(transition(bench)).toContainText('casting.cast → turn.');
  });
});

test('a breakpoint halts a game of bots, and the page answers while they play', async ({ bench, page }) => {
  await bench.choose('Developer');
  await breakOn(bench, 'Event', 'cast');
  await bench.menu('New game');
  await page.getByRole('group', { name: 'Seat 1' }).getByLabel('Played by').selectOption('greedy');
  await page.getByLabel('Seed').fill('7');
  await bench.press('Start the game');
  await expect(bench.region('Breakpoints')).toContainText('stopped here', { timeout: 20_000 });
  const slider = page.getByRole('slider');
  const halted = (await slider.getAttribute('max')) as string;
  await bench.press('Remove Event cast');
  await bench.press('Run to the next breakpoint');
  await expect(slider).not.toHaveAttribute('max', halted);
  await bench.press('Pause the bots');
  await expect(bench.question).toContainText('is a bot');
});
