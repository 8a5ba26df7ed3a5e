import { pathToFileURL } from 'node:url';
import type { CardSource, GameSetup } from '@uhrwerk/engine';
import { type Bot, greedyBot, randomBot, type Summary, simulate } from '@uhrwerk/engine/bots';
import { type CardOptions, loadCards } from '../cards/load.ts';
import { messageOf, UsageError } from '../terminal.ts';

/** What all games of a run share, as JSON, so that a thread can be given it. */
export interface Plan {
  readonly setup: GameSetup;
  readonly files: CardOptions;
  readonly bots: readonly string[];
  readonly check: boolean;
  readonly maxTurns: number | undefined;
}

/** Some of a run's games. A game's seed depends on its index alone. */
export interface Batch {
  readonly first: number;
  readonly games: number;
}

export type PlayBatch = (batch: Batch) => Summary;

export async function prepare(
  { setup, bots: names, check, maxTurns, files }: Plan,
  loaded?: CardSource,
): Promise<PlayBatch> {
  const bots = await Promise.all(names.map(loadBot));
  const cards = loaded ?? (await loadCards(files)).cards;
  return (batch) => simulate({ ...batch, setup, cards, bots, check, ...(maxTurns && { maxTurns }) });
}

async function loadBot(name: string): Promise<Bot> {
  if (name === 'random') return randomBot;
  if (name === 'greedy') return greedyBot;
  const module = await import(pathToFileURL(name).href).catch((error) => {
    const reason = messageOf(error).replace(/ imported from .*/, '');
    throw new UsageError(`The bot "${name}" is neither random nor greedy, and can't be loaded as a module: ${reason}`);
  });
  if (typeof module.default === 'function') return module.default;
  throw new UsageError(`${name} must have a default export of the form (seed) => (view, question) => input.`);
}
