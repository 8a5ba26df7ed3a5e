import { type Action, Evening, type Format, isInGame, rollPlan, type TableState } from '@uhrwerk/engine/paper';
import { percentile, report } from '../measure.ts';
import { timeToPaint, timeUntilShown } from '../paint.ts';
import { withSite } from '../product.ts';

const EARLIER_TAPS = 5000;
const SAMPLES = 60;
const NAMES = ['Ana', 'Ben', 'Cem', 'Dia', 'Eli', 'Fay', 'Gus', 'Hal'];
const FORMAT: Format = {
  name: 'endless',
  reversal: 'on-creature',
  reward: 'extra-untap',
  variant: 'mutual-destruction',
  endsAt: null,
};

/** Mostly life and points, with a turn at every tenth tap and an elimination at every 200th. */
function actionAt(tap: number, state: TableState): Action {
  const name = (player: number) => state.seats[player]?.name as string;
  const inGame = state.order.filter((player) => isInGame(state, player));
  const player = name(inGame[tap % inGame.length] as number);
  const active = name(state.turn.player);
  if (tap % 10 === 0) return { do: 'pass' };
  if (tap % 200 === 1) return { do: 'eliminate', players: [{ player, reason: 'life', credit: active, permanents: 9 }] };
  if (tap % 10 === 5 && !state.builder) return { do: 'point', player };
  return { do: 'life', player, by: tap % 3 === 0 ? -1 : 1 };
}

/** As a file, in which each tap is an entry of its own. */
function longEvening(): Buffer {
  const start = Date.UTC(2027, 0, 5, 18);
  const evening = new Evening(rollPlan(FORMAT, [NAMES], new Date(start).toISOString()));
  for (let tap = 0; evening.done < EARLIER_TAPS; tap++) {
    const at = new Date(start + tap * 3000).toISOString();
    evening.add({ ...actionAt(tap, evening.tables[0] as TableState), at, table: 1 });
  }
  const log = evening.steps.map(({ entry }) => entry);
  return Buffer.from(JSON.stringify({ kind: 'uhrwerk-table', version: 1, ...evening.plan, undone: 0, log }));
}

await withSite(async (browser, url) => {
  const page = await browser.newPage({ viewport: { width: 390, height: 780 }, hasTouch: true, locale: 'en-GB' });
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first();
  const file = { name: 'evening.json', mimeType: 'application/json', buffer: longEvening() };
  await page.goto(new URL('table.html', url).href);
  await button('Import a game').waitFor();
  const importing = () => page.locator('input[type=file]').setInputFiles(file);
  report('Import an evening of 5,000 taps', await timeUntilShown(button('Next turn'), importing), 'ms');

  for (const [what, name, actsOn] of [
    ['Life', 'Gain life', 'pointerdown'],
    ['Next turn', 'Next turn', 'click'],
    ['Undo', 'Undo', 'click'],
  ] as const) {
    const samples: number[] = [];
    while (samples.length < SAMPLES) {
      samples.push(await timeToPaint(page, actsOn, () => button(name).tap()));
      if (await page.getByRole('dialog').isVisible()) await button('Close').tap();
    }
    report(`${what}: tap to paint after 5,000 taps, p95`, percentile(samples, 0.95), 'ms', { atMost: 50 });
  }
  report('Reload that evening', await timeUntilShown(button('Next turn'), () => page.reload()), 'ms');
});
