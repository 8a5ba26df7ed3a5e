import { SourceError } from './errors.ts';
import { type Clock, realClock, request } from './http.ts';

export interface CachedReply {
  readonly time: number;
  /** Null for "not found". */
  readonly body: unknown;
}

/** A `Map` will do, and so will a store that outlasts the program. */
export interface ReplyCache {
  get(key: string): CachedReply | undefined | Promise<CachedReply | undefined>;
  set(key: string, reply: CachedReply): unknown;
}

export interface ScryfallOptions {
  readonly address?: string | undefined;
  /** Scryfall asks for one, but a browser sends its own. */
  readonly userAgent?: string;
  readonly cache?: ReplyCache;
  readonly clock?: Clock;
}

/** Scryfall's limits: 2 requests a second to these and 10 to the rest, with a margin for uneven travel. */
const SLOW_PATHS = /^\/cards\/(search|named|random|collection)$/;
const [SLOW_GAP, GAP] = [550, 110];
/** A 429 blocks for this long. */
const BLOCKED = 30_000;
const FRESH = 24 * 60 * 60 * 1000;

/** Requests to Scryfall's API: one at a time, within its limits, and not twice in a day. */
export class ScryfallApi {
  readonly headers: Readonly<Record<string, string>>;
  readonly #address: string;
  readonly #cache: ReplyCache;
  readonly #clock: Clock;
  #queue: Promise<unknown> = Promise.resolve();
  #nextRequest = 0;
  #nextSlowRequest = 0;

  constructor({ address, userAgent, cache = new Map(), clock = realClock }: ScryfallOptions = {}) {
    this.headers = { Accept: 'application/json;q=0.9,*/*;q=0.8', ...(userAgent && { 'User-Agent': userAgent }) };
    this.#address = address ?? 'https://api.scryfall.com';
    this.#cache = cache;
    this.#clock = clock;
  }

  /** Null for "not found". Where Scryfall can't be reached, an old reply is better than none. */
  get<Body>(path: string): Promise<Body | null> {
    return this.#inTurn(async () => {
      const cached = await this.#cache.get(path);
      if (this.#isFresh(cached)) return cached?.body as Body | null;
      try {
        const body = await this.#send<Body>(path);
        await this.remember(path, body);
        return body;
      } catch (error) {
        if (cached) return cached.body as Body | null;
        throw error;
      }
    });
  }

  /** Not cached. With a `payload` it is a POST. */
  ask<Body>(path: string, payload?: unknown): Promise<Body | null> {
    return this.#inTurn(() => this.#send<Body>(path, payload));
  }

  /** Undefined unless there is a fresh reply. */
  async recall<Body>(key: string): Promise<Body | null | undefined> {
    const cached = await this.#cache.get(key);
    return this.#isFresh(cached) ? (cached?.body as Body | null) : undefined;
  }

  async remember(key: string, body: unknown): Promise<void> {
    await this.#cache.set(key, { time: this.#clock.now(), body });
  }

  #isFresh(reply: CachedReply | undefined): boolean {
    return reply !== undefined && this.#clock.now() - reply.time < FRESH;
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #send<Body>(path: string, payload?: unknown, mayRetry = true): Promise<Body | null> {
    const url = new URL(this.#address + path);
    const isSlow = SLOW_PATHS.test(path.split('?')[0] ?? '');
    const wait = Math.max(this.#nextRequest, isSlow ? this.#nextSlowRequest : 0) - this.#clock.now();
    if (wait > 0) await this.#clock.sleep(wait);
    this.#nextRequest = this.#clock.now() + GAP;
    if (isSlow) this.#nextSlowRequest = this.#clock.now() + SLOW_GAP;

    const headers = { ...this.headers, ...(payload !== undefined && { 'Content-Type': 'application/json' }) };
    const post = payload !== undefined && { method: 'POST', body: JSON.stringify(payload) };
    const response = await request(url, { headers, ...post });
    const body = parsed(await response.text());
    if (response.status === 429) {
      this.#nextRequest = this.#clock.now() + BLOCKED;
      if (mayRetry) return this.#send(path, payload, false);
      throw new SourceError('throttled');
    }
    // Only Scryfall's own error object means "no such card". A proxy's 404 page does not.
    const { object, details = '' } = (body ?? {}) as { object?: string; details?: string };
    if (response.status === 404 && object === 'error') return null;
    if (!response.ok || !object) throw new SourceError('refused', `(${response.status}) ${details}`);
    return body as Body;
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
