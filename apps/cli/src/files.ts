import { readFileSync, statSync } from 'node:fs';

/** Four bytes for each character that a scenario may have. */
const MAX_BYTES = 8_000_000;

/** Throws an error whose message names the cause. */
export function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error('There is no such file.');
  if (stats.isDirectory()) throw new Error('This is a folder, not a file.');
  if (stats.size > MAX_BYTES) throw new Error(`The file is larger than ${MAX_BYTES / 1e6} MB, which is the limit.`);
  const bytes = readFileSync(file);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('The file is not in the UTF-8 encoding. Save it again as UTF-8.');
  }
}
