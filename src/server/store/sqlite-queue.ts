import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Client } from '@libsql/client/sqlite3';
import { Batch } from './sqlite-batch.ts';

export interface Queue {
  /** Runs `work` by itself, whole or not at all, and resolves once that is on disk. */
  run<T>(work: (batch: Batch) => Promise<T>): Promise<T>;
  idle(): Promise<void>;
}

interface Job {
  work: (batch: Batch) => Promise<unknown>;
  resolve: (value: never) => void;
  reject: (error: unknown) => void;
}

/** The jobs that arrive in one turn of the event loop share a transaction, and so one wait for the disk. */
export function queueOn(client: Client): Queue {
  let waiting: Job[] = [];
  let draining: Promise<void> | undefined;

  async function commit(jobs: Job[]): Promise<void> {
    const transaction = await client.transaction('write');
    const batch = new Batch(transaction);
    try {
      const results: unknown[] = [];
      for (const job of jobs) {
        try {
          results.push(await job.work(batch));
        } catch (error) {
          // It may have written half of its work, so the others start again without it.
          job.reject(error);
          waiting = [...jobs.filter((other) => other !== job), ...waiting];
          return;
        }
      }
      await batch.flush();
      await transaction.commit();
      jobs.forEach((job, index) => job.resolve(results[index] as never));
    } finally {
      transaction.close();
    }
  }

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      await nextTurn();
      const jobs = waiting.splice(0);
      await commit(jobs).catch((error: unknown) => jobs.forEach((job) => job.reject(error)));
    }
    draining = undefined;
  }

  return {
    run: (work) =>
      new Promise((resolve, reject) => {
        waiting.push({ work, resolve, reject });
        draining ??= drain();
      }),
    idle: async () => draining,
  };
}
