import { createHash } from 'node:crypto';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type Bytes, PACK_VERSION, Pool, pack, readBulk, readPrintedNames, SourceError } from '@uhrwerk/oracle/sources';
import { UsageError } from '../terminal.ts';
import { cacheFolder, keepNewest, orNothing, writeWhole } from './cache.ts';

const PACKS_KEPT = 6;

/** A pool is read once. Its pack is then kept under the hash of the file's content, and so can't go stale. */
export const loadPool = (file: string): Promise<Pool> =>
  reading(file, async () => {
    // A pipe can't be read twice.
    const cached = statSync(file).isFile() ? await packFile(file) : undefined;
    const known = cached && orNothing(() => Pool.open(readFileSync(cached)));
    if (known) return known;
    const packed = pack(await readBulk(bytesOf(file)));
    if (cached && cached === (await packFile(file))) {
      orNothing(() => {
        writeWhole(cached, packed);
        keepNewest(dirname(cached), PACKS_KEPT);
      });
    }
    return Pool.open(packed) as Pool;
  });

export const loadPrintedNames = (file: string) => reading(file, () => readPrintedNames(bytesOf(file)));

async function packFile(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file, { highWaterMark: 1 << 20 }), hash);
  return join(cacheFolder(), 'packs', `${hash.digest('hex')}.v${PACK_VERSION}`);
}

const bytesOf = (file: string) => Readable.toWeb(createReadStream(file)) as Bytes;

async function reading<Result>(file: string, read: () => Promise<Result>): Promise<Result> {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new UsageError(`${file}: There is no such file.`);
    if (stats.isDirectory()) throw new UsageError(`${file}: This is a folder, not a file.`);
    return await read();
  } catch (error) {
    const isAboutFile = error instanceof SourceError || (error instanceof Error && 'syscall' in error);
    throw isAboutFile ? new UsageError(`${file}: ${error.message}`) : error;
  }
}
