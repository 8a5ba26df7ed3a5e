import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { CardSource } from '@uhrwerk/engine';
import { mergeSummaries, type Summary } from '@uhrwerk/engine/bots';
import { type Batch, type Plan, prepare } from './batch.ts';

interface Jobs {
  readonly cards: CardSource;
  readonly games: number;
  readonly jobs: number;
  /** The script of a thread. */
  readonly script: URL;
  onProgress(played: number): void;
}

const MAX_BATCH = 25;
const BATCHES_A_JOB = 20;

/** Each job takes the next batch when it is free. The summaries are merged in the games' order, whoever played them. */
export async function playAll(plan: Plan, { cards, games, jobs, script, onProgress }: Jobs): Promise<Summary> {
  // Also where threads will play: a bot that can't be loaded is then reported once, before they start.
  const playHere = await prepare(plan, cards);
  const size = Math.min(MAX_BATCH, Math.ceil(games / jobs / BATCHES_A_JOB));
  const summaries: Summary[] = [];
  let next = 0;
  let played = 0;

  async function work(play: (batch: Batch) => Summary | Promise<Summary>): Promise<void> {
    while (next < games) {
      const batch = { first: next, games: Math.min(size, games - next) };
      next += size;
      summaries[batch.first / size] = await play(batch);
      played += batch.games;
      onProgress(played);
    }
  }

  const threads = Array.from(
    { length: jobs > 1 ? Math.min(jobs, games) : 0 },
    () => new Worker(script, { workerData: plan }),
  );
  try {
    await Promise.all(threads.length > 0 ? threads.map((thread) => work(playIn(thread))) : [work(playHere)]);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
  return mergeSummaries(summaries);
}

const playIn = (thread: Worker) => async (batch: Batch) => {
  thread.postMessage(batch);
  const [summary] = await once(thread, 'message');
  return summary as Summary;
};
