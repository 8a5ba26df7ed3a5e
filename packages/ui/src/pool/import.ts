import type { SourceProblem } from '@uhrwerk/oracle/sources';
import type { KeptPool } from './shelf.ts';

export interface ImportJob {
  /** A file, or the address of one. */
  readonly from: Blob | string;
  /** The user's pool so far, which the new cards are added to. */
  readonly known: Uint8Array | undefined;
}

export type ImportResult =
  | { readonly kind: 'done'; readonly pool: KeptPool; readonly isKept: boolean }
  | { readonly kind: 'failed'; readonly problem: SourceProblem; readonly detail: string }
  | { readonly kind: 'cancelled' };

export type ImportNews = ImportResult | { readonly kind: 'progress'; readonly bytes: number };

/** Reads, packs and stores cards in a thread of its own, which gives back its memory when it ends. */
export function runImport(job: ImportJob, onProgress: (bytes: number) => void, signal: AbortSignal) {
  const { promise, resolve } = Promise.withResolvers<ImportResult>();
  // The site bundles it by itself: Next's own workers start neither under a sub-path nor from a service worker's cache.
  const worker = new Worker('import-worker.js', { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<ImportNews>) =>
    data.kind === 'progress' ? onProgress(data.bytes) : resolve(data);
  worker.onerror = () => resolve({ kind: 'failed', problem: 'unreachable', detail: `(${location.host})` });
  signal.addEventListener('abort', () => resolve({ kind: 'cancelled' }));
  worker.postMessage(job);
  return promise.finally(() => worker.terminate());
}
