import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { pack } from '@uhrwerk/oracle/sources';
import { type CardOptions, poolOf } from './load.ts';
import { loadPrintedNames } from './pool-file.ts';

export interface ServedFile {
  readonly body: Uint8Array | string;
  readonly headers: Readonly<Record<string, string>>;
}

/** By path. The page asks for `served-pool.json`, which the app's own files answer with `null`. */
export async function servedPool(options: CardOptions): Promise<Map<string, ServedFile>> {
  const pool = await poolOf(options);
  const printed = options.names === undefined ? undefined : await loadPrintedNames(options.names);
  if (!pool) return new Map();
  const named =
    printed &&
    pool
      .records()
      .map((record) => ({ ...record, aliases: [...(record.aliases ?? []), ...(printed.get(record.name) ?? [])] }));
  const bytes = named ? pack(named) : pool.bytes;
  const file = `served-pool/${createHash('sha256').update(bytes).digest('hex').slice(0, 20)}`;
  const offer = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
  const packed = {
    'Content-Type': 'application/octet-stream',
    'Content-Encoding': 'gzip',
    'Cache-Control': 'max-age=31536000, immutable',
  };
  return new Map([
    ['/served-pool.json', { body: JSON.stringify({ file }), headers: offer }],
    [`/${file}`, { body: gzipSync(bytes, { level: 1 }), headers: packed }],
  ]);
}
