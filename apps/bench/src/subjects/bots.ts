import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { greedyBot, randomBot, simulate } from '@uhrwerk/engine/bots';
import { starterCards as cards, starterDecks } from '@uhrwerk/engine/starter';
import { baselineDecks, baselineDuel } from '../baseline.ts';
import { elapsed, median, repeated, report, withCpuTime } from '../measure.ts';
import { sharedFile, uhrwerk } from '../product.ts';

/** ManaCore's turns for each round of the yardstick. */
const MANACORE = 0.0096;
const WARM_UP = 100;
const GAMES = 500;
const RUNS = 7;

const baseline = sharedFile('bench');
if (baseline) againstManaCore(baseline);
onStarterDecks();

function againstManaCore(folder: string): void {
  const setup = baselineDuel(folder);
  const play = (games: number, seed: number) => simulate({ setup, cards, bots: [randomBot], games, seed });
  const manaCoreRate = () =>
    MANACORE *
    JSON.parse(execFileSync(process.execPath, [join(folder, 'yardstick.mjs')], { encoding: 'utf8' }))
      .roundsPerCpuSecond;

  play(WARM_UP, 0);
  const runs = repeated(RUNS, (run) => {
    const [{ turns, casts }, seconds] = withCpuTime(() => play(GAMES, run + 1));
    return { turns, casts, rate: turns / seconds, factor: turns / seconds / manaCoreRate() };
  });
  const typical = (key: keyof (typeof runs)[number]) => median(runs.map((run) => run[key]));
  report('Library, red against green: times ManaCore', typical('factor'), '', { atLeast: 2 });
  report('  turns', typical('rate'), '/CPU-s');
  report('  turns a game', typical('turns') / GAMES, '');
  report('  casts a game', typical('casts') / GAMES, '');
  report('  peak memory with the default heap', process.resourceUsage().maxRSS / 1024, 'MB');

  const command = [
    'simulate',
    ...baselineDecks(folder).flatMap((file) => ['--deck', file]),
    '--games',
    '5000',
    '--json',
  ];
  let printed = '';
  const oneJob = elapsed(() => {
    printed = uhrwerk(...command);
  });
  const { turns, cpuSeconds, peakMegabytes } = JSON.parse(printed);
  report('Command line, 5,000 games from a cold start: times ManaCore', turns / cpuSeconds / manaCoreRate(), '', {
    atLeast: 2,
  });
  report('  peak memory', peakMegabytes, 'MB', { atMost: 150 });
  report('  --jobs 2 against one job', oneJob / elapsed(() => uhrwerk(...command, '--jobs', '2')), 'times', {
    atLeast: 1.7,
  });
}

function onStarterDecks(): void {
  const setup = {
    format: { name: 'clockwise' as const },
    players: starterDecks.map(({ name, cards: deck }) => ({ name, deck })),
  };
  for (const [name, bot] of Object.entries({ random: randomBot, greedy: greedyBot })) {
    const play = (games: number, seed: number) => simulate({ setup, cards, bots: [bot], games, seed });
    play(30, 0);
    const [{ turns }, seconds] = withCpuTime(() => play(100, 1));
    report(`Library, Clockwise with the four starter decks, ${name} bots: turns`, turns / seconds, '/CPU-s');
  }
}
