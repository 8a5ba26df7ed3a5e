import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';

export const cacheFolder = (): string => process.env.UHRWERK_CACHE || envPaths('uhrwerk', { suffix: '' }).cache;

/** What `cards fetch` has downloaded: records as gzipped JSON Lines, which is a pool file like any other. */
export const fetchedPool = (): string => join(cacheFolder(), 'cards.jsonl.gz');

/** Others see the old file or the whole new one, whenever this process is stopped. */
export function writeWhole(file: string, bytes: Uint8Array): void {
  const draft = `${file}.${process.pid}.part`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, bytes);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function keepNewest(folder: string, count: number): void {
  const files = readdirSync(folder).map((name) => join(folder, name));
  const dated = files.map((file) => ({ file, time: statSync(file).mtimeMs })).sort((a, b) => b.time - a.time);
  for (const { file } of dated.slice(count)) rmSync(file, { force: true });
}

/** A cache that can't be read or written only costs time. */
export function orNothing<Result>(useCache: () => Result): Result | undefined {
  try {
    return useCache();
  } catch {
    return undefined;
  }
}
