import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { pack, withPrintedNames } from '@uhrwerk/oracle/sources';
import { type CardOptions, poolOf } from './load.ts';
import { loadPrintedNames } from './pool-file.ts';

export interface ServedFile {
  readonly body: Uint8Array | string;
  readonly headers: Readonly<Record<string, string>>;
}

const SOURCES = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
// The page keeps the pool itself.
const POOL = { 'Content-Type': 'application/octet-stream', 'Content-Encoding': 'gzip', 'Cache-Control': 'no-store' };

/** By path: the pool, and the `card-sources.json` that tells the page of it and of any mirrors. */
export async function servedCards(options: CardOptions): Promise<Map<string, ServedFile>> {
  const files = new Map<string, ServedFile>();
  const bytes = await packOf(options);
  const pool = bytes && `served-pool/${createHash('sha256').update(bytes).digest('hex').slice(0, 20)}`;
  if (bytes) files.set(`/${pool}`, { body: gzipSync(bytes, { level: 1 }), headers: POOL });
  const { UHRWERK_SCRYFALL: scryfall, UHRWERK_MTGJSON: mtgjson } = process.env;
  return files.set('/card-sources.json', { body: JSON.stringify({ pool, scryfall, mtgjson }), headers: SOURCES });
}

async function packOf(options: CardOptions): Promise<Uint8Array | undefined> {
  const pool = await poolOf(options);
  const printed = options.names === undefined ? undefined : await loadPrintedNames(options.names);
  return pool && printed ? pack(withPrintedNames(pool.records(), printed)) : pool?.bytes;
}
