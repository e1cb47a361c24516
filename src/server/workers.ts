import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { Refused } from './refusal.ts';
import type { Answer, Tasks } from './worker.ts';

export interface Limits {
  threads: number;
  /** Each holds a request's body, so this bounds their memory. */
  waiting: number;
  /** From joining the queue. Steps bound the work; this is for a machine that is overloaded. */
  milliseconds: number;
}

const LIMITS: Limits = {
  // One core is left for requests. Each thread has its own heap and its own copy of the games.
  threads: Math.max(1, Math.min(2, availableParallelism() - 1)),
  waiting: 16,
  milliseconds: 60_000,
};

const IDLE_MILLISECONDS = 60_000;

const busy = (): Refused =>
  new Refused(503, 'busy', 'The server is busy checking other runs. Try again soon.');

/** Threads that start when there is work, and stop when there has been none for a while. */
export class Workers {
  readonly #pool: Piscina;
  readonly #limits: Limits;
  #tasks = 0;

  /** `report` hears of a thread that fails between tasks. */
  constructor(report: (error: Error) => void, limits: Partial<Limits> = {}) {
    this.#limits = { ...LIMITS, ...limits };
    this.#pool = new Piscina({
      // The build puts the worker's entry beside this file's bundle.
      filename: new URL(`worker${extname(import.meta.url)}`, import.meta.url).href,
      minThreads: 0,
      maxThreads: this.#limits.threads,
      idleTimeout: IDLE_MILLISECONDS,
      resourceLimits: { maxOldGenerationSizeMb: 128, maxYoungGenerationSizeMb: 16 },
    });
    this.#pool.on('error', report);
  }

  async run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
  ): Promise<ReturnType<Tasks[Task]>> {
    const { threads, waiting, milliseconds } = this.#limits;
    if (this.#tasks >= threads + waiting) throw busy();
    const signal = AbortSignal.timeout(milliseconds);
    this.#tasks++;
    try {
      const answer: Answer<ReturnType<Tasks[Task]>> = await this.#pool.run([task, input], { signal });
      if ('refusal' in answer) throw new Refused(...answer.refusal);
      return answer.value;
    } catch (error) {
      throw signal.aborted ? busy() : error;
    } finally {
      this.#tasks--;
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
