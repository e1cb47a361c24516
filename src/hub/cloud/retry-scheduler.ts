import { CloudError } from './error.ts';

const FIRST_RETRY = 2000;
const LAST_RETRY = 300_000;
const RETRY_FOR_OWNER = 3_600_000;

/** In milliseconds. It doubles with each failure, and `chance`, from 0 to 1, keeps devices out of step. */
export function retryDelay(failures: number, error: unknown, chance: number): number {
  if (error instanceof CloudError && error.needsOwner) return RETRY_FOR_OWNER * (1 - chance / 2);
  const doubled = Math.min(LAST_RETRY, FIRST_RETRY * 2 ** (failures - 1));
  const asked = error instanceof CloudError ? Math.min(error.retryAfter, 3600) * 1000 : 0;
  return Math.max(asked, doubled * (1 - chance / 2));
}

/** Runs a job when asked, never twice at once, and again after each failure until it succeeds. */
export class RetryScheduler {
  #timer?: ReturnType<typeof setTimeout>;
  #running = false;
  /** The shortest wait that was asked for while the job ran. */
  #next = Infinity;
  #failures = 0;

  constructor(private readonly job: () => Promise<void>) {}

  /** Runs within `delay`, unless a run or a retry is already due. */
  soon(delay: number): void {
    if (this.#running) this.#next = Math.min(this.#next, delay);
    else this.#timer ??= setTimeout(() => void this.#run(), delay);
  }

  /** Cuts any wait short, as when the network returns. */
  now(): void {
    if (this.#running) this.#next = 0;
    else void this.#run();
  }

  async #run(): Promise<void> {
    clearTimeout(this.#timer);
    [this.#timer, this.#running, this.#next] = [undefined, true, Infinity];
    try {
      await this.job();
      this.#failures = 0;
    } catch (error) {
      const delay = retryDelay(++this.#failures, error, Math.random());
      if (this.#next > 0) this.#next = delay;
    }
    this.#running = false;
    if (this.#next < Infinity) this.soon(this.#next);
  }
}
