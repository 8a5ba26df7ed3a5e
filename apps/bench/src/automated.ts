import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import type { Card, CardSource } from '@uhrwerk/engine';
import { poolCards } from '@uhrwerk/oracle';
import { type Bytes, Pool, readBulk } from '@uhrwerk/oracle/sources';

export const bytesOf = (file: string) => Readable.toWeb(createReadStream(file)) as Bytes;

export interface Automated {
  readonly cards: CardSource;
  readonly all: readonly Card[];
  readonly commons: readonly Card[];
}

/** The cards of a bulk file whose whole text the engine enforces. */
export async function automatedCards(file: string): Promise<Automated> {
  const records = await readBulk(bytesOf(file));
  const cards = poolCards(Pool.of(records));
  const all = records.map(({ name }) => cards.get(name) as Card).filter(({ unread }) => unread.length === 0);
  const commons = new Set(records.filter(({ pauper }) => pauper).map(({ name }) => name));
  return { cards, all, commons: all.filter(({ name }) => commons.has(name)) };
}

export const BASIC_LANDS = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];
