import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameSetup } from '@uhrwerk/engine';

export const baselineDecks = (folder: string): string[] => ['red.txt', 'green.txt'].map((name) => join(folder, name));

/** The game on which ManaCore was measured. */
export const baselineDuel = (folder: string): GameSetup => ({
  players: baselineDecks(folder).map((file, seat) => ({ name: `Seat ${seat + 1}`, deck: readDeck(file) })),
});

function readDeck(file: string): string[] {
  const lines = readFileSync(file, 'utf8').matchAll(/^(\d+) (.+)$/gm);
  return [...lines].flatMap(([, count, name]) => Array<string>(Number(count)).fill(name as string));
}
