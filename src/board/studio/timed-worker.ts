import type { PuzzleWorkerClient } from '../worker/client.ts';

/** Runs one job at a time in a worker of its own, which it ends if the job is overdue or no longer wanted. */
export class TimedWorker {
  #client: PuzzleWorkerClient | undefined;
  #isBusy = false;
  #abandon: (() => void) | undefined;

  constructor(private readonly shared: PuzzleWorkerClient) {}

  /** Resolves to undefined if it takes longer than `milliseconds`, or is cancelled, as the next job does. */
  async run<Result>(
    milliseconds: number,
    job: (client: PuzzleWorkerClient) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.cancel();
    const client = (this.#client ??= this.shared.fork());
    const abandoned = new Promise<undefined>((resolve) => (this.#abandon = () => resolve(undefined)));
    const isReady = await Promise.race([abandoned, client.call('preloadStudio').then(() => true)]);
    if (!isReady) return undefined;
    const timer = setTimeout(() => this.cancel(), milliseconds);
    this.#isBusy = true;
    try {
      return await Promise.race([abandoned, job(client).finally(() => (this.#isBusy = false))]);
    } finally {
      clearTimeout(timer);
    }
  }

  cancel(): void {
    if (this.#isBusy) this.close();
    else this.#abandon?.();
  }

  /** Frees the worker. The next job starts another. */
  close(): void {
    this.#abandon?.();
    this.#client?.terminate();
    this.#client = undefined;
    this.#isBusy = false;
  }
}
