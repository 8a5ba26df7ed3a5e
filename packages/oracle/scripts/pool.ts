import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { CardRecord } from '../src/record.ts';
import { fromScryfall } from '../src/sources/scryfall-card.ts';

/** The records of a gzipped Scryfall bulk file. */
export const readPool = (path: string): CardRecord[] =>
  JSON.parse(gunzipSync(readFileSync(path)).toString()).map(fromScryfall);
