import { SourceError } from './errors.ts';

/** The time of day and waiting, which tests replace. */
export interface Clock {
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

export const realClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
};

/** A server that sends nothing for this long is given up on. */
const PATIENCE = 30_000;

/** `fetch`, but a failure to connect is a `SourceError`, and so is silence, also in the middle of a body. */
export async function request(url: string | URL, init: RequestInit = {}, patience = PATIENCE): Promise<Response> {
  const silence = new AbortController();
  async function inTime<Value>(waiting: Promise<Value>): Promise<Value> {
    const timer = setTimeout(() => silence.abort(), patience);
    try {
      return await waiting;
    } catch {
      throw new SourceError('unreachable', `(${new URL(url).host})`);
    } finally {
      clearTimeout(timer);
    }
  }
  init.signal?.addEventListener('abort', () => silence.abort());
  const response = await inTime(fetch(url, { ...init, signal: silence.signal }));
  const reader = response.body?.getReader();
  if (!reader) return response;
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const { value } = await inTime(reader.read());
      if (value) stream.enqueue(value);
      else stream.close();
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return new Response(body, { status: response.status, headers: response.headers });
}
