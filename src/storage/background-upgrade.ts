import type { Database } from './database.ts';
import { SaveQueue } from './save-queue.ts';
import { upgradeAll } from './upgrade.ts';

/** Upgrades a database while a page is open, and tries again for as long as that fails. */
export class BackgroundUpgrade {
  /** The fraction that is done, while it is under way. */
  share: number | undefined;
  /** Why it is waiting. */
  fault: unknown;
  /** Not the database's own queue, where a long upgrade would hold up a game's saves. */
  readonly #retries = new SaveQueue();

  constructor(
    private readonly database: Database,
    private readonly changed: () => void,
  ) {}

  /** Upgrades whatever is in the old tables. Never rejects. */
  run(): Promise<void> {
    return this.#retries.write(this, () => this.#attempt()).catch(() => {});
  }

  async #attempt(): Promise<void> {
    try {
      await upgradeAll(this.database, this.#onProgress);
      this.#report(undefined);
    } catch (error) {
      this.#report(undefined, error);
      throw error;
    }
  }

  readonly #onProgress = (share: number): void => this.#report(share < 1 ? share : undefined);

  #report(share: number | undefined, fault?: unknown): void {
    const hasChanged = share !== this.share || !fault !== !this.fault;
    [this.share, this.fault] = [share, fault];
    if (hasChanged) this.changed();
  }
}
