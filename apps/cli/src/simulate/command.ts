import { basename } from 'node:path';
import { type CardSource, type Format, MAX_PLAYERS, MIN_PLAYERS } from '@uhrwerk/engine';
import type { GameError } from '@uhrwerk/engine/bots';
import { type Scenario, setupOf } from '@uhrwerk/scenario/run';
import { type CardOptions, loadCards } from '../cards/load.ts';
import { loadDeck } from '../decks/load.ts';
import { EXIT, messageOf, print, printJson, UsageError, warn } from '../terminal.ts';
import { playAll } from './jobs.ts';
import { closingTable, lengthsOf, progress } from './report.ts';

interface SimulateOptions extends CardOptions {
  readonly deck: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly bot?: readonly string[];
  readonly format: Format['name'];
  readonly variant?: NonNullable<Format['variant']>;
  readonly turns?: number;
  readonly check?: boolean;
  readonly jobs: number;
  readonly out: string;
  readonly json?: boolean;
}

/** More would be the same few faults again. */
const MAX_SAVED = 20;

export async function simulate(script: URL, options: SimulateOptions): Promise<void> {
  const { deck: decks, bot: bots = ['random'], games, jobs, check = false } = options;
  if (bots.length !== 1 && bots.length !== decks.length) {
    throw new UsageError(`Give --bot once for all seats, or once for each of the ${decks.length}.`);
  }
  const { cards } = await loadCards(options);
  const table = await tableOf(options, cards);
  const files = { cards: options.cards };
  const plan = { setup: checkedSetup(table, cards), files, bots, check, maxTurns: options.turns };

  const cpuBefore = process.cpuUsage();
  const summary = await playAll(plan, { cards, games, jobs, script, onProgress: progress(games) });
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpuSeconds = (user + system) / 1e6;
  const peakMegabytes = Math.round(process.resourceUsage().maxRSS / 1024);

  const broken = await reportBroken(summary.errors, table, cards, options.out);
  const seats = decks.map((deck, seat) => ({ deck: basename(deck), bot: basename(bots[seat % bots.length] ?? '') }));
  if (options.json)
    printJson({
      ...summary,
      lengths: lengthsOf(summary),
      errors: summary.errors.length,
      broken,
      cpuSeconds,
      peakMegabytes,
    });
  else print(closingTable(summary, seats, cpuSeconds));
  process.exitCode = summary.errors.length > 0 ? EXIT.failed : EXIT.passed;
}

async function tableOf(options: SimulateOptions, cards: CardSource): Promise<Scenario> {
  const { deck: decks, seed, format: name, variant } = options;
  if (decks.length < MIN_PLAYERS || decks.length > MAX_PLAYERS) {
    throw new UsageError(`Give --deck once for each seat. A game has ${MIN_PLAYERS} to ${MAX_PLAYERS}.`);
  }
  if (variant && name !== 'endless') throw new UsageError('--variant needs --format endless.');
  const lists = new Map<string, string[]>();
  for (const deck of new Set(decks)) lists.set(deck, await loadDeck(deck, cards));
  const players = decks.map((deck, seat) => ({ name: `Seat ${seat + 1}`, deck: lists.get(deck) ?? [] }));
  return { seed, format: { name, ...(variant && { variant }) }, players };
}

function checkedSetup(table: Scenario, cards: CardSource) {
  try {
    return setupOf(table, cards);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

async function reportBroken(errors: readonly GameError[], table: Scenario, cards: CardSource, folder: string) {
  if (errors.length === 0) return [];
  const { saveBrokenGame } = await import('./broken-games.ts');
  const broken = errors.slice(0, MAX_SAVED).map((error) => {
    const { kind, message, setup } = error;
    warn(`The game with seed ${setup.seed} broke (${kind}): ${message}`);
    try {
      const file = saveBrokenGame(table, error, cards, folder);
      warn(`  Saved as ${file}`);
      return { kind, message, seed: setup.seed, file };
    } catch (failure) {
      warn(`  It could not be saved: ${messageOf(failure)}`);
      return { kind, message, seed: setup.seed, file: null };
    }
  });
  if (errors.length > MAX_SAVED) warn(`${errors.length - MAX_SAVED} more games broke.`);
  return broken;
}
