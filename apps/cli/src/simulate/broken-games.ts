import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CardSource } from '@uhrwerk/engine';
import type { GameError } from '@uhrwerk/engine/bots';
import { type Action, recordScenario, type Scenario, writeScenario } from '@uhrwerk/scenario';

/** Saves a game as a scenario that runs into its fault, and returns the file. */
export function saveBrokenGame(table: Scenario, error: GameError, cards: CardSource, folder: string): string {
  const about = { title: `A bot game that broke (${error.kind})`, note: error.message };
  const base = { ...about, ...table, seed: error.setup.seed ?? 1 };
  const { timeline, script = [], ...situation } = recordScenario(base, error.inputs, { cards });
  const unfinished = timeline?.unfinished?.map(({ open: _open, nth: _nth, ...action }) => action as Action) ?? [];
  const text = writeScenario({ ...situation, script: [...script, ...unfinished] });
  // Named by its content, so that no run overwrites another's game.
  const file = join(folder, `${error.kind}-${createHash('sha256').update(text).digest('hex').slice(0, 10)}.yaml`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, text);
  return file;
}
