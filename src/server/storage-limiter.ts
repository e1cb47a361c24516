import { LRUCache } from 'lru-cache';
import { hashOf } from './accounts/secrets.ts';
import type { Config } from './config.ts';
import { ApiError, tooMany } from './errors.ts';
import { limitErrors } from './messages/limits.ts';
import type { StoreBackend } from './store/store.ts';

const DAY = 86_400_000;
const MOST_ADDRESSES = 50_000;
const MEASURE_EVERY = 1000;
const WARN_EVERY = 60_000;
/** How long a failed write makes the server report itself unwell, unless a later one succeeds. */
const FAILURE_COUNTS_FOR = 30_000;

/** Called with the bytes that are about to be added, and throws to refuse them. */
export type OnGrowth = (bytes: number) => void;

/** The owner's limits on storage: in all, and for each address in a day. */
export class StorageLimiter {
  readonly #added = new LRUCache<string, { bytes: number; expires: number }>({ max: MOST_ADDRESSES });
  readonly #warned = new LRUCache<string, number>({ max: MOST_ADDRESSES });
  #size = { bytes: 0, measured: -Infinity };
  #failed = -Infinity;

  constructor(
    private readonly config: Config,
    private readonly database: Pick<StoreBackend, 'count' | 'size'>,
    private readonly now: () => number,
    private readonly log: (message: string) => void,
  ) {}

  /** The data is at its limit, or the latest write that added to it failed. */
  async isOutOfRoom(): Promise<boolean> {
    await this.#measure();
    return this.#size.bytes >= this.config.storageBytes || this.now() - this.#failed < FAILURE_COUNTS_FOR;
  }

  /** Counted in the database, so that it holds over restarts and processes. */
  async countNewAccount(address: string): Promise<void> {
    const { accountsPerAddress, rateLimitScale } = this.config;
    const { count, expires } = await this.database.count(`accounts/${hashOf(address)}`, DAY);
    if (count <= accountsPerAddress * rateLimitScale) return;
    this.warn(`${address} has made as many accounts today as ACCOUNTS_PER_ADDRESS allows.`);
    throw tooMany(limitErrors.newAccounts, expires - this.now());
  }

  /** Runs a write that may add to the data. */
  async storing<T>(address: string, write: (onGrowth: OnGrowth) => Promise<T>): Promise<T> {
    await this.#measure();
    let grew = false;
    try {
      const written = await write((bytes) => {
        this.#allow(address, bytes);
        grew = true;
      });
      if (grew) this.#failed = -Infinity;
      return written;
    } catch (error) {
      if (grew && !(error instanceof ApiError)) this.#failed = this.now();
      throw error;
    }
  }

  /** Logs each message at most once a minute, so that one client cannot fill the log. */
  warn(message: string): void {
    if (this.now() - (this.#warned.get(message) ?? -Infinity) < WARN_EVERY) return;
    this.#warned.set(message, this.now());
    this.log(message);
  }

  async #measure(): Promise<void> {
    if (this.now() - this.#size.measured < MEASURE_EVERY) return;
    this.#size.measured = this.now();
    this.#size.bytes = await this.database.size();
  }

  #allow(address: string, bytes: number): void {
    const { storageBytes, bytesPerAddress, rateLimitScale } = this.config;
    if (this.#size.bytes >= storageBytes) {
      this.warn(
        'The data has reached STORAGE_LIMIT_MB, so nothing more is stored. Raise it, or delete accounts.',
      );
      throw new ApiError(507, 'server-full', limitErrors.serverFull);
    }
    const held = this.#added.get(address);
    const today = held && held.expires > this.now() ? held : { bytes: 0, expires: this.now() + DAY };
    if (today.bytes >= bytesPerAddress * rateLimitScale) {
      this.warn(`${address} has stored as much today as MB_PER_ADDRESS allows.`);
      throw tooMany(limitErrors.uploads, today.expires - this.now());
    }
    this.#added.set(address, { ...today, bytes: today.bytes + bytes });
    this.#size.bytes += bytes;
  }
}
