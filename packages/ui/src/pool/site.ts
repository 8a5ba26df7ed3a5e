import { type KeptPool, pools } from './shelf.ts';

/** `card-sources.json`, which is empty unless `uhrwerk serve` or whoever hosts the site fills it in. */
export interface SiteSources {
  /** The address of a packed pool. */
  readonly pool?: string;
  /** Mirrors, in place of Scryfall's API and of MTGJSON's AtomicCards file. */
  readonly scryfall?: string;
  readonly mtgjson?: string;
}

const REMEMBERED = 'uhrwerk.cardSources';
/** The cards that are stored here must not wait long for a bad connection. */
const PATIENCE = 3000;

/** What the site says now or, offline, what it said last. */
export async function siteSources(): Promise<SiteSources> {
  const response = await fetch('card-sources.json', { signal: AbortSignal.timeout(PATIENCE) }).catch(() => undefined);
  const said: SiteSources | undefined = response?.ok ? await response.json().catch(() => undefined) : undefined;
  try {
    if (said) localStorage.setItem(REMEMBERED, JSON.stringify(said));
    return said ?? JSON.parse(localStorage.getItem(REMEMBERED) ?? '{}');
  } catch {
    return said ?? {};
  }
}

/** The pool that the site serves, fetched only once. Rejects if it has never been had and can't be now. */
export async function servedPool({ pool: file }: SiteSources): Promise<KeptPool | undefined> {
  const kept = await pools.get('served').catch(() => undefined);
  if (!file) return kept && pools.remove('served').then(() => undefined);
  if (kept?.stamp === file) return kept;
  const response = await fetch(file);
  if (!response.ok) throw new Error(response.statusText);
  const pool = { bytes: await response.bytes(), stamp: file };
  // Without storage it is fetched again at the next visit.
  pools.set('served', pool).catch(() => {});
  return pool;
}
