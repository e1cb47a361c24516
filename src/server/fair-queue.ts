import { LRUCache } from 'lru-cache';
import { sum } from '../progress/collections.ts';
import { ApiError, tooMany } from './errors.ts';
import { limitErrors } from './messages/limits.ts';

/** Who asks for some work. */
export interface Sender {
  account: string;
  address: string;
}

/** What one account, one address, or everybody together may have. */
export interface Allowance {
  running: number;
  /** Of the requests that wait or run, which are held in memory. */
  bytes: number;
  /** The time that it may use in one go, and the fraction of a core at which that refills. */
  burstMilliseconds: number;
  rate: number;
}

export const ALLOWANCES = {
  account: { running: 1, bytes: 5_000_000, burstMilliseconds: 30_000, rate: 0.1 },
  address: { running: 3, bytes: 12_000_000, burstMilliseconds: 120_000, rate: 0.4 },
  everybody: { running: 8, bytes: 24_000_000, burstMilliseconds: Infinity, rate: Infinity },
} satisfies Record<string, Allowance>;

type Scope = keyof typeof ALLOWANCES;
const SCOPES = Object.keys(ALLOWANCES) as Scope[];

/** A request costs this much besides its body. */
const BYTES_A_JOB = 100_000;
/** A parsed replay is ten times its text. This is one of the largest, and several ordinary ones beside it. */
const MOST_BYTES_RUNNING = 5_500_000;
const LONGEST_WAIT = 60_000;
const STARVED_AFTER = 15_000;
const MOST_SENDERS = 50_000;

interface Job {
  /** Jobs with the same key in a scope draw on one allowance. */
  keys: Record<Scope, string>;
  bytes: number;
  since: number;
  start: () => void;
  reject: (error: ApiError) => void;
}

const bytesOf = (jobs: Job[]): number => sum(jobs.map(({ bytes }) => bytes));
const sharing = (jobs: Job[], { keys }: Job, scope: Scope): Job[] =>
  jobs.filter((other) => other.keys[scope] === keys[scope]);

export const busy = (): ApiError => new ApiError(503, 'busy', limitErrors.checksBusy);

/** Gives the next turn to whoever has used the least time recently, so that one sender's load delays only that sender. */
export class FairQueue {
  /** The time that each sender had used, as of `at`. */
  readonly #used = new LRUCache<string, { milliseconds: number; at: number }>({ max: MOST_SENDERS });
  #waiting: Job[] = [];
  #running: Job[] = [];
  #overflowed = -Infinity;

  /** `scale` multiplies the time that each may use. */
  constructor(
    private readonly now: () => number,
    private readonly warn: (message: string) => void,
    private readonly scale = 1,
  ) {}

  /** Somebody waits long, or has been turned away, because of others. */
  get starved(): boolean {
    const isLong = (since: number): boolean => this.now() - since >= STARVED_AFTER;
    const behindOthers = this.#waiting.filter((job) => sharing(this.#running, job, 'account').length === 0);
    return !isLong(this.#overflowed) || behindOthers.some(({ since }) => isLong(since));
  }

  /** `work` reports the time that it has used to `charge`. */
  async run<T>(
    { account, address }: Sender,
    bytes: number,
    work: (charge: (milliseconds: number) => void) => Promise<T>,
  ): Promise<T> {
    const keys = { account: `Account ${account}`, address: `Address ${address}`, everybody: '' };
    const job = { keys, bytes: bytes + BYTES_A_JOB, since: this.now() } as Job;
    await new Promise<void>((start, reject) => {
      this.#enqueue(Object.assign(job, { start, reject }));
      this.#startNext();
    });
    try {
      return await work((milliseconds) => {
        const at = this.now();
        for (const scope of ['account', 'address'] as const)
          this.#used.set(keys[scope], { milliseconds: this.#usedBy(job, scope) + milliseconds, at });
      });
    } finally {
      this.#running = this.#running.filter((other) => other !== job);
      this.#startNext();
    }
  }

  #usedBy({ keys }: Job, scope: Scope): number {
    const used = this.#used.get(keys[scope]);
    if (!used) return 0;
    return Math.max(0, used.milliseconds - (this.now() - used.at) * ALLOWANCES[scope].rate * this.scale);
  }

  #enqueue(job: Job): void {
    const held = [...this.#waiting, ...this.#running, job];
    const full = SCOPES.find((scope) => bytesOf(sharing(held, job, scope)) > ALLOWANCES[scope].bytes);
    if (full === 'everybody') this.#overflowed = this.now();
    if (full) throw busy();
    const error = this.#errorFor(job);
    if (error) throw error;
    this.#waiting.push(job);
  }

  #errorFor(job: Job): ApiError | undefined {
    for (const scope of SCOPES) {
      const { burstMilliseconds, rate } = ALLOWANCES[scope];
      const over = this.#usedBy(job, scope) - burstMilliseconds * this.scale;
      if (over <= 0) continue;
      this.warn(`${job.keys[scope]} has used up its share of the time for checking runs.`);
      return tooMany(limitErrors.longRuns, over / (rate * this.scale));
    }
    return this.now() - job.since > LONGEST_WAIT ? busy() : undefined;
  }

  #startNext(): void {
    const usedBy = (job: Job): number => this.#usedBy(job, 'account') + this.#usedBy(job, 'address');
    for (const job of this.#waiting.toSorted((a, b) => usedBy(a) - usedBy(b))) {
      const error = this.#errorFor(job);
      const fits =
        bytesOf([...this.#running, job]) <= MOST_BYTES_RUNNING &&
        SCOPES.every((scope) => sharing(this.#running, job, scope).length < ALLOWANCES[scope].running);
      if (!error && !fits) continue;
      this.#waiting = this.#waiting.filter((other) => other !== job);
      if (error) job.reject(error);
      else {
        this.#running.push(job);
        job.start();
      }
    }
  }
}
