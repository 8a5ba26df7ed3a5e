import type { Summary } from '@uhrwerk/engine/bots';
import { columns } from '../terminal.ts';

export interface SeatLabel {
  readonly deck: string;
  readonly bot: string;
}

export function lengthsOf({ lengths, turns, games }: Summary) {
  const sorted = lengths.toSorted((a, b) => a - b);
  const median = ((sorted[(games - 1) >> 1] ?? 0) + (sorted[games >> 1] ?? 0)) / 2;
  return { shortest: sorted[0] ?? 0, median, mean: turns / games, longest: sorted.at(-1) ?? 0 };
}

export function closingTable(summary: Summary, seats: readonly SeatLabel[], cpuSeconds: number): string {
  const { games, turns, casts, refusals, wins, draws, unfinished, errors } = summary;
  const tally = (count: number) => [String(count), `${((100 * count) / games).toFixed(1)}%`];
  const rows = [
    ['Seat', 'Deck', 'Bot', 'Wins', 'Share'],
    ...seats.map(({ deck, bot }, seat) => [String(seat + 1), deck, bot, ...tally(wins[seat] ?? 0)]),
    ...(draws > 0 ? [['', 'drawn', '', ...tally(draws)]] : []),
    ...(unfinished > 0 ? [['', 'unfinished', '', ...tally(unfinished)]] : []),
  ];
  const { shortest, median, mean, longest } = lengthsOf(summary);
  const counts = { game: games, turn: turns, spell: casts, 'refused input': refusals, error: errors.length };
  const totals = Object.entries(counts).map(([noun, count]) => `${count} ${noun}${count === 1 ? '' : 's'}`);
  return [
    columns(rows, 3),
    '',
    `Turns a game: shortest ${shortest}, median ${median}, mean ${mean.toFixed(1)}, longest ${longest}`,
    `${totals.join(', ')}, ${cpuSeconds.toFixed(2)} CPU-seconds`,
  ].join('\n');
}

/** Silent for a short run. A terminal gets one line that counts up, and a log a line now and then. */
export function progress(games: number): (played: number) => void {
  const { isTTY } = process.stderr;
  const start = performance.now();
  let due = isTTY ? 1_000 : 10_000;
  let isShown = false;
  return (played) => {
    const elapsed = performance.now() - start;
    if (played === games && isShown && isTTY) process.stderr.write('\r\x1b[K');
    if (played === games || elapsed < due) return;
    due = elapsed + (isTTY ? 200 : 10_000);
    isShown = true;
    const line = `${played} of ${games} games, about ${Math.ceil((elapsed * (games / played - 1)) / 1000)} s to go`;
    process.stderr.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  };
}
