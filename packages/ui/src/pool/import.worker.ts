import {
  type CardRecord,
  downloadBulk,
  mergeRecords,
  Pool,
  pack,
  readBulk,
  readPrintedNames,
  SourceError,
  withPrintedNames,
} from '@uhrwerk/oracle/sources';
import type { ImportJob, ImportNews } from './import.ts';
import { pools } from './shelf.ts';

const tell = (news: ImportNews, transfer: Transferable[] = []) => postMessage(news, { transfer });

addEventListener('message', ({ data }: MessageEvent<ImportJob>) => {
  run(data).catch((error) => {
    const { problem, detail } = error instanceof SourceError ? error : new SourceError('broken');
    tell({ kind: 'failed', problem, detail });
  });
});

/** Nothing is stored until all has been read, so a failure leaves the pool as it was. */
async function run({ from, known }: ImportJob): Promise<void> {
  const onProgress = (bytes: number) => tell({ kind: 'progress', bytes });
  // Another tab may have added to what this one knows.
  const before = async () => {
    const bytes = (await pools.get('user').catch(() => undefined))?.bytes;
    return mergeRecords(...[known, bytes].map((each) => (each && Pool.open(each)?.records()) ?? []));
  };
  const records =
    from instanceof Blob
      ? await withFile(from, await before(), onProgress)
      : mergeRecords(await downloadBulk(from, onProgress), await before());
  const pool = { bytes: pack(records), stamp: new Date().toISOString() };
  const isKept = await pools.set('user', pool).then(
    () => true,
    () => false,
  );
  tell({ kind: 'done', pool, isKept }, [pool.bytes.buffer]);
}

/** A file holds cards or, failing that, printed names for the cards that are here. */
async function withFile(file: Blob, records: CardRecord[], onProgress: (bytes: number) => void) {
  try {
    return mergeRecords(await readBulk(file.stream(), onProgress), records);
  } catch (error) {
    if (!(error instanceof SourceError && error.problem === 'noCards')) throw error;
    const names = await readPrintedNames(file.stream()).catch(() => undefined);
    if (!names || !records.some(({ name }) => names.has(name))) throw error;
    return withPrintedNames(records, names);
  }
}
