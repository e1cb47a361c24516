import type { Archive } from '../progress/archive.ts';

const RETRY_MILLISECONDS = 3000;

interface Write {
  job: () => Promise<unknown>;
  /** What the job would store if it ran now. */
  records?: () => Partial<Archive> | Promise<Partial<Archive>>;
}

/** Keeps the writes that failed, and tries them again until they succeed. It outlives the game that made them. */
export class SaveQueue extends EventTarget {
  /** Why the last write failed, for as long as any is waiting. A `change` event fires when this is set or cleared. */
  fault: unknown;
  readonly #failed = new Map<unknown, Write & { attempt: number }>();
  #attempts = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #retrying?: Promise<void>;

  /** Starts `job` at once, and rejects if this first try fails. It takes the place of a waiting job with that key. */
  async write(key: unknown, job: Write['job'], records?: Write['records']): Promise<void> {
    await this.#attempt(key, { job, records });
    if (this.#failed.size > 0) void this.retry();
  }

  /** What the waiting writes have yet to store. */
  waitingRecords(): Promise<Partial<Archive>[]> {
    return Promise.all([...this.#failed.values()].map(async ({ records }) => records?.() ?? {}));
  }

  /** Never rejects. It stops at the first failure, and that job goes last, so that it holds up no other. */
  retry(): Promise<void> {
    const retryAll = async (): Promise<void> => {
      for (const [key, write] of this.#failed) await this.#attempt(key, write);
    };
    return (this.#retrying ??= retryAll()
      .catch(() => {})
      .finally(() => (this.#retrying = undefined)));
  }

  async #attempt(key: unknown, write: Write): Promise<void> {
    const attempt = ++this.#attempts;
    // A write can fail before an earlier one has committed, and the earlier one's success must not clear that failure.
    const isLatest = (): boolean => (this.#failed.get(key)?.attempt ?? 0) < attempt;
    try {
      await write.job();
      if (isLatest()) this.#failed.delete(key);
      if (this.#failed.size === 0) this.#report(undefined);
    } catch (error) {
      if (isLatest()) {
        this.#failed.delete(key);
        this.#failed.set(key, { ...write, attempt });
      }
      this.#report(error);
      throw error;
    }
  }

  #report(fault: unknown): void {
    const hasChanged = !fault !== !this.fault;
    this.fault = fault;
    clearTimeout(this.#timer);
    if (fault) this.#timer = setTimeout(() => void this.retry(), RETRY_MILLISECONDS);
    if (hasChanged) this.dispatchEvent(new Event('change'));
  }
}
