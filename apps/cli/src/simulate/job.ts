import { parentPort, workerData } from 'node:worker_threads';
import { type Batch, prepare } from './batch.ts';

const play = await prepare(workerData);
parentPort?.on('message', (batch: Batch) => parentPort?.postMessage(play(batch)));
