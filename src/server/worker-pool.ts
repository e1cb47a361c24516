import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import { hashOf } from './accounts/secrets.ts';
import { ApiError } from './errors.ts';
import { ALLOWANCES, type FairQueue, type Sender } from './fair-queue.ts';
import type { TaskReply, Tasks } from './worker.ts';

type TaskValue<Task extends keyof Tasks> =
  ReturnType<Tasks[Task]> extends Generator<void, infer Value> ? Value : never;

/** One core is left for requests. Each thread has its own heap and its own copy of the games. */
const THREADS = Math.max(1, Math.min(2, availableParallelism() - 1));
const IDLE_MILLISECONDS = 60_000;
const CACHED_BYTES = 8_000_000;

/** Threads that start when there is work, and stop when there has been none for a while. */
export class WorkerPool {
  /** A task's reply depends on its input alone, so a run that is sent again is not checked again. */
  readonly #replies = new LRUCache<string, TaskReply<unknown>>({
    maxSize: CACHED_BYTES,
    sizeCalculation: (reply) => JSON.stringify(reply).length,
  });
  readonly #pool: Piscina;

  /** `report` is called for a thread that fails between tasks. */
  constructor(
    private readonly queue: FairQueue,
    report: (error: Error) => void,
    execArgv?: string[],
  ) {
    this.#pool = new Piscina({
      // The build puts the worker's entry beside this file's bundle.
      filename: new URL(`worker${extname(import.meta.url)}`, import.meta.url).href,
      execArgv,
      minThreads: 0,
      maxThreads: THREADS,
      concurrentTasksPerWorker: ALLOWANCES.everybody.running,
      idleTimeout: IDLE_MILLISECONDS,
      resourceLimits: { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 16 },
    });
    this.#pool.on('error', report);
  }

  get starved(): boolean {
    return this.queue.starved;
  }

  async run<Task extends keyof Tasks>(
    task: Task,
    game: string,
    input: Parameters<Tasks[Task]>[1],
    sender: Sender,
  ): Promise<TaskValue<Task>> {
    const [key, bytes] = hashAndSize([task, game, input]);
    const reply =
      this.#replies.get(key) ??
      (await this.queue.run(sender, bytes, async (charge) => {
        // The same input may have been answered while this one waited.
        const known = this.#replies.get(key);
        if (known) return known;
        const fresh: TaskReply<unknown> = await this.#pool.run([task, game, input]);
        charge(fresh.milliseconds);
        this.#replies.set(key, fresh);
        return fresh;
      }));
    if ('error' in reply) throw new ApiError(...reply.error);
    return reply.value as TaskValue<Task>;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

function hashAndSize(job: unknown): [key: string, bytes: number] {
  const json = JSON.stringify(job);
  return [hashOf(json), json.length];
}
