import { readJson } from '@uhrwerk/scenario/link';
import { LIMITS, type Scenario } from '@uhrwerk/scenario/run';
import type { Shell } from '../debugger/shell.ts';
import { cardsFor } from '../pool/cards-for.ts';
import { notify, type Problem, withdraw } from './notices.ts';
import { Slot, slots } from './slot.ts';
import type { SavedGame } from './store.ts';

/** A text that the editor is to begin with. */
export interface Draft {
  readonly text: string;
  readonly slot: Slot;
}

/** What the editor opens on next, in place of the game on the bench. */
export const editorInbox: { draft?: Draft | undefined } = {};

export function edit(shell: Shell, draft: Draft): void {
  editorInbox.draft = draft;
  shell.show('edit');
}

/** The text that a scenario was read from, with its comments and its lines. */
export const typedTexts = new WeakMap<Scenario, string>();

/** Puts a scenario from a link, a file or storage on the bench, or returns why it makes no game. */
export async function openScenario(shell: Shell, scenario: Scenario): Promise<Problem | null> {
  try {
    await shell.load(scenario, await cardsFor(scenario));
    withdraw('unopened');
    return null;
  } catch (error) {
    return { problem: 'noGame', detail: error instanceof Error ? error.message : String(error) };
  }
}

export async function openSaved(shell: Shell, game: SavedGame): Promise<Problem | null> {
  const slot = new Slot(game);
  if (game.kind === 'draft') {
    edit(shell, { text: game.text, slot });
    return null;
  }
  const reading = readJson(game.text);
  if (!reading.ok) return reading;
  slots.set(reading.scenario, slot);
  return openScenario(shell, reading.scenario);
}

/** One that is text at all but no scenario goes to the editor. */
export async function openFile(shell: Shell, file: File): Promise<void> {
  const text = await textOf(file);
  if (typeof text === 'string') return (await import('../editor/open-text.ts')).openText(shell, text);
  notify({ kind: 'unopened', from: 'file', problem: text });
  shell.show(null);
}

async function textOf(file: File): Promise<string | Problem> {
  if (file.size > 4 * LIMITS.characters) return { problem: 'tooLarge' };
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
    return text.length > LIMITS.characters ? { problem: 'tooLarge' } : text;
  } catch {
    return { problem: 'encoding' };
  }
}
