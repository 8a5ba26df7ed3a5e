import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CardSource } from '@uhrwerk/engine';
import { combineSources } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { poolCards } from '@uhrwerk/oracle';
import { Pool, type ReplyCache, Scryfall, SourceError } from '@uhrwerk/oracle/sources';
import manifest from '../../package.json' with { type: 'json' };
import { warn } from '../terminal.ts';
import { cacheFolder, orNothing, writeWhole } from './cache.ts';
import type { Loaded } from './load.ts';

const replyFile = (key: string) => join(cacheFolder(), 'scryfall', createHash('sha256').update(key).digest('hex'));

const cache: ReplyCache = {
  get: (key) => orNothing(() => JSON.parse(readFileSync(replyFile(key), 'utf8'))),
  set: (key, reply) => orNothing(() => writeWhole(replyFile(key), Buffer.from(JSON.stringify(reply)))),
};

export const scryfall = new Scryfall({
  address: process.env.UHRWERK_SCRYFALL,
  userAgent: `Uhrwerk/${manifest.version}`,
  cache,
});

/** Where Scryfall can't be asked, the command says so and goes on with what it has. */
export async function ifReachable<Result>(asking: Promise<Result>): Promise<Result | undefined> {
  try {
    return await asking;
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    warn(`Scryfall: ${error.message}`);
    return undefined;
  }
}

export async function withLookedUp(names: readonly string[], { cards, pool }: Loaded): Promise<CardSource> {
  const records = await ifReachable(scryfall.lookUp(names));
  if (!records) return cards;
  return combineSources(starterCards, poolCards(...(pool ? [pool] : []), Pool.of(records)), cards);
}
