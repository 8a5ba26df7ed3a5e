import { readScenario } from '@uhrwerk/scenario/read';
import type { Shell } from '../debugger/shell.ts';
import { edit, openScenario, typedTexts } from '../storage/open.ts';
import { Slot } from '../storage/slot.ts';

/** Puts a file on the bench. One with a fault goes to the editor, which shows the line. */
export async function openText(shell: Shell, typed: string): Promise<void> {
  const text = typed.replace(/\r\n?/g, '\n');
  const reading = readScenario(text);
  if (reading.ok) typedTexts.set(reading.scenario, text);
  if (!reading.ok || (await openScenario(shell, reading.scenario))) edit(shell, { text, slot: new Slot() });
}
