import type { Evening, Plan } from '@uhrwerk/engine/paper';
import { writeGame } from './file.ts';

/** Named after the evening's day, which Swedish writes as ISO does. */
export function download({ startedAt }: Plan, extension: string, content: string, type: string): void {
  const link = document.createElement('a');
  link.download = `uhrwerk-${new Date(startedAt).toLocaleDateString('sv')}.${extension}`;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const exportGame = (evening: Evening): void =>
  download(evening.plan, 'json', writeGame(evening), 'application/json');
