import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ATOMIC_CARDS, type CardRecord, downloadBulk, mergeRecords, SourceError } from '@uhrwerk/oracle/sources';
import { EXIT, print, printJson, warn } from '../terminal.ts';
import { fetchedPool, orNothing, writeWhole } from './cache.ts';
import { scryfall } from './online.ts';
import { loadPool } from './pool-file.ts';

interface FetchOptions {
  readonly mtgjson?: boolean;
  readonly json?: boolean;
}

export async function fetchCards({ mtgjson = false, json = false }: FetchOptions): Promise<void> {
  const file = fetchedPool();
  try {
    const downloaded = await update(file, mtgjson);
    const { size: cards } = await loadPool(file);
    if (json) printJson({ file, cards, downloaded });
    else print(`${cards} cards are in ${file}${downloaded ? '' : ', which is up to date'}.`);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    warn(`error: ${error.message} The cards from before are unchanged.`);
    process.exitCode = EXIT.failed;
  }
}

async function update(file: string, withMtgjson: boolean): Promise<boolean> {
  const bulk = await scryfall.bulkFile();
  const stamp = `${bulk.updated}${withMtgjson ? ' with MTGJSON' : ''}`;
  const isCurrent = orNothing(() => readFileSync(`${file}.stamp`, 'utf8'))?.startsWith(stamp);
  if (isCurrent && (await loadPool(file).catch(() => undefined))) return false;

  warn(`Downloading the cards from Scryfall${bulk.size ? ` (${megabytes(bulk.size)})` : ''}`);
  let records = await withProgress((onProgress) => scryfall.download(bulk, onProgress));
  if (withMtgjson) {
    warn('Downloading German names and rulings from MTGJSON');
    const address = process.env.UHRWERK_MTGJSON ?? ATOMIC_CARDS;
    records = mergeRecords(records, await withProgress((onProgress) => downloadBulk(address, onProgress)));
  }
  writeWhole(file, gzipSync(records.map((record) => `${JSON.stringify(record)}\n`).join('')));
  writeWhole(`${file}.stamp`, Buffer.from(stamp));
  return true;
}

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

/** A terminal gets one line that counts up. */
async function withProgress(download: (onProgress: (bytes: number) => void) => Promise<CardRecord[]>) {
  const show = (line: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${line}`);
  try {
    return await download((bytes) => show(megabytes(bytes)));
  } finally {
    show('');
  }
}
