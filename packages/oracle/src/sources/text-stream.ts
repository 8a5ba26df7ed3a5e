import { SourceError } from './errors.ts';
import { POOL_LIMITS } from './limits.ts';

export type Bytes = ReadableStream<Uint8Array>;
export type OnProgress = (bytesRead: number) => void;

/** The first byte of a gzip file (RFC 1952). No JSON begins with it. */
const GZIP = 0x1f;

/** A file's text, chunk by chunk, unpacked if it is gzipped. */
export async function* textOf(file: Bytes, onProgress?: OnProgress): AsyncGenerator<string> {
  const reader = (await unpacked(file, onProgress)).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let characters = 0;
  try {
    for (let done = false; !done;) {
      const chunk = await reader.read().catch((error) => {
        throw error instanceof SourceError ? error : new SourceError('broken');
      });
      done = chunk.done;
      const text = decoded(() => decoder.decode(chunk.value, { stream: !done }), done ? 'broken' : 'encoding');
      characters += text.length;
      if (characters > POOL_LIMITS.characters) {
        throw new SourceError('tooLarge', `Unpacked, it has more than ${POOL_LIMITS.characters / 1e9} GB.`);
      }
      yield text;
    }
  } finally {
    // A stream that has failed rejects this with the error that is already on its way.
    await reader.cancel().catch(() => {});
  }
}

function decoded(decode: () => string, problem: 'broken' | 'encoding'): string {
  try {
    return decode();
  } catch {
    throw new SourceError(problem);
  }
}

async function unpacked(file: Bytes, onProgress?: OnProgress): Promise<Bytes> {
  const reader = file.getReader();
  let bytesRead = 0;
  async function next(): Promise<Uint8Array | undefined> {
    const { value } = await reader.read();
    bytesRead += value?.length ?? 0;
    onProgress?.(bytesRead);
    return value;
  }
  const first = await next();
  const bytes: Bytes = new ReadableStream({
    start: (stream) => (first ? stream.enqueue(first) : stream.close()),
    async pull(stream) {
      const chunk = await next();
      if (chunk) stream.enqueue(chunk);
      else stream.close();
    },
    cancel: (reason) => reader.cancel(reason),
  });
  if (first?.[0] !== GZIP) return bytes;
  return bytes.pipeThrough(new DecompressionStream('gzip') as { readable: Bytes; writable: WritableStream });
}
