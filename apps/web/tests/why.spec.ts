import { expect } from '@playwright/test';
import { type Bench, test } from './bench.ts';
import { atBothWidths } from './workbench.ts';

async function ask(bench: Bench, player: string, card: string) {
  await bench.press('Why?');
  await bench.card(player, card).click();
  return bench.page.getByRole('dialog');
}

atBothWidths(() => {
  test('a card that cannot be cast and a target that cannot be chosen say why', async ({ bench }) => {
    await bench.load({
      players: [
        { name: 'Ana', hand: ['Divination', 'Unsummon'], battlefield: ['3 Island'] },
        { name: 'Ben', battlefield: ['Thalia, Guardian of Thraben', 'Gladecover Scout'] },
      ],
    });
    await bench.card('Ana', 'Divination').click();
    await expect(bench.question).toContainText(/Why not\?.*not enough mana.*601\.2h.*It costs.*Thalia/);
    await bench.card('Ana', 'Unsummon').click();
    await bench.card('Ben', 'Gladecover Scout').click();
    await expect(bench.question).toContainText(/Gladecover Scout has hexproof.*702\.11/);
    await bench.card('Ana', 'Island').click();
    await expect(bench.question).toContainText('Needed: Creature.');
  });

  test('a creature that cannot attack or block says why', async ({ bench }) => {
    await bench.load({
      players: [
        { name: 'Ana', hand: ['Pacifism'], battlefield: ['2 Plains', 'Wind Drake', 'Wall of Mist'] },
        { name: 'Ben', battlefield: ['Grizzly Bears', 'Giant Spider', 'Griffin Sentinel'] },
      ],
      script: [{ cast: 'Pacifism', targets: ['Giant Spider'] }, { resolve: 'all' }],
    });
    await bench.press('To the end');
    await bench.answer('End the turn');
    await bench.card('Ana', 'Wall of Mist').click();
    await expect(bench.question).toContainText(/Wall of Mist has defender.*702\.3b/);
    await bench.card('Ana', 'Wind Drake').click();
    await bench.answer('Attack with 1');
    await bench.card('Ben', 'Grizzly Bears').click();
    await expect(bench.question).toContainText(/neither flying nor reach.*Wind Drake.*702\.9b/);
    await bench.card('Ben', 'Giant Spider').click();
    await expect(bench.question).toContainText(/Giant Spider.*Because of: Pacifism.*509\.1b/);
  });

  test('a size opens into its layers, and a missed trigger into its reason', async ({ bench, page }) => {
    await bench.load({
      players: [
        { name: 'Ana', hand: ['Giant Growth'], battlefield: ['Forest', 'Grizzly Bears', "Dragon's Claw"] },
        { name: 'Ben', battlefield: ["Night of Souls' Betrayal"] },
      ],
      script: [{ cast: 'Giant Growth', targets: ['Grizzly Bears'] }, { resolve: 'all' }],
    });
    await bench.press('To the end');
    const details = await ask(bench, 'Ana', 'Grizzly Bears');
    await expect(details.getByRole('row')).toHaveText([
      /From/,
      /As printed.*2\/2/,
      /Night of Souls.*7c.*1\/1/,
      /Giant Growth.*7c.*4\/4/,
    ]);
    expect(await bench.violations()).toEqual([]);
    await page.keyboard.press('Escape');

    await bench.card('Ana', "Dragon's Claw").press('?');
    await expect(details).toContainText(/Ana has cast Giant Growth.*It did not trigger.*Needed: red.*603\.2/i);
  });

  test('a point and an elimination open into their cause', async ({ bench, page }) => {
    await bench.open('The last blow');
    await bench.press('To the end');
    const standings = page.getByRole('list', { name: 'Standings' });
    await expect(standings.getByRole('button', { name: /^Cem.*1 point/ })).toBeInViewport();
    expect(await bench.violations()).toEqual([]);
    await standings.getByRole('button', { name: /^Ben Out/ }).click();
    await expect(page.getByRole('dialog')).toContainText(
      /Ben is eliminated: no life left. Credit goes to Cem. 704\.5a/,
    );
    await expect(page.getByRole('dialog')).toContainText('+1 for eliminating Ben V1.1');
  });

  test('waiting triggers show their event and their place, and can be reordered', async ({ bench }) => {
    await bench.open('Ironworks');
    await bench.tab(/^Stack/);
    const waiting = bench.region('Waiting triggers');
    while ((await waiting.getByRole('listitem').count()) < 2) await bench.press('Next');
    await expect(waiting).toContainText(
      /Myr Retriever · Ana Ana sacrifices Myr Retriever.*Ana is the active player.*603\.3b/,
    );
    await bench.press('Reorder');
    await bench.answer('Anodet Lurker earlier');
    await bench.answer('Anodet Lurker earlier');
    expect(await bench.violations()).toEqual([]);
    await bench.answer('Confirm');
    await bench.answer('Krark-Clan Ironworks');
    await expect(bench.region('Stack').getByRole('heading', { level: 3 })).toHaveText([
      /Lurker/,
      /Retriever/,
      /Wellspring/,
      /Rod/,
    ]);
  });
});
