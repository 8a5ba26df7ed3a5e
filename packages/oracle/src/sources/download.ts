import type { CardRecord } from '../record.ts';
import { readBulk } from './bulk.ts';
import { SourceError } from './errors.ts';
import { request } from './http.ts';
import type { OnProgress } from './text-stream.ts';

/** Every card, with its German name and its rulings, but with no rarity and no picture. */
export const ATOMIC_CARDS = 'https://mtgjson.com/api/v5/AtomicCards.json.gz';

/** In bytes, or null if the server does not say. */
export async function sizeOfDownload(url: string): Promise<number | null> {
  const { headers } = await succeeded(request(url, { method: 'HEAD' }));
  return Number(headers.get('Content-Length')) || null;
}

/** A download that breaks off throws a `SourceError`, and never gives a part of the cards. */
export async function downloadBulk(url: string, onProgress?: OnProgress, init?: RequestInit): Promise<CardRecord[]> {
  const { body } = await succeeded(request(url, init));
  if (!body) throw new SourceError('noCards');
  return readBulk(body, onProgress);
}

async function succeeded(sent: Promise<Response>): Promise<Response> {
  const response = await sent;
  if (response.ok) return response;
  await response.body?.cancel();
  throw new SourceError('refused', `(${response.status})`);
}
