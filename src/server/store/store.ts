import type { TableName } from '../../progress/archive.ts';
import { ApiError } from '../errors.ts';
import { accountErrors } from '../messages/accounts.ts';
import { limitErrors } from '../messages/limits.ts';
import type {
  AccountRow,
  Batch,
  ClaimRow,
  CodeKind,
  CodeRow,
  DeviceRow,
  RecordRow,
  ScoreRow,
} from './tables.ts';

/**
 * What SQLite and MongoDB each supply. A call resolves once its write is on disk, and any number of processes may
 * call at once. A write to an account that is gone throws `accountGone()`.
 */
export interface StoreBackend {
  accounts: Accounts;
  records: Records;
  scores: Scores;
  /** Adds `by` (1; it may be 0 or negative) to a counter that starts again `milliseconds` after it began. */
  count(key: string, milliseconds: number, by?: number): Promise<{ count: number; expires: number }>;
  /** The bytes in use. */
  size(): Promise<number>;
  /** Every row. */
  dump(): AsyncIterable<Batch>;
  /** Replaces every row. If that fails before the last has come, nothing has changed. */
  load(batches: AsyncIterable<Batch>): Promise<void>;
  close(): Promise<void>;
}

export type AccountChanges = Partial<Pick<AccountRow, 'nickname' | 'nameFixed' | 'banned' | 'leaderboards'>>;

export interface Accounts {
  create(account: AccountRow): Promise<void>;
  get(id: string): Promise<AccountRow | undefined>;
  /** The oldest first, each with the number of its devices and scores. */
  list(): Promise<(AccountRow & { devices: number; scores: number })[]>;
  update(id: string, changes: AccountChanges): Promise<void>;
  /** With all its rows in other tables. */
  delete(id: string): Promise<void>;
  addDevice(device: DeviceRow): Promise<void>;
  findDevice(tokenHash: string): Promise<AccountRow | undefined>;
  /** The oldest first. */
  devices(account: string): Promise<DeviceRow[]>;
  /** False if the account has no such device. */
  removeDevice(account: string, id: string): Promise<boolean>;
  /** Replaces the account's code of that kind. False if the code is in use: pick another. */
  setCode(code: CodeRow): Promise<boolean>;
  /** Of several callers with a code that works once, one gets it. */
  redeemCode(kind: CodeKind, hash: string): Promise<CodeRow | undefined>;
}

/** The totals over an account's records. */
export type RecordsState = Pick<AccountRow, 'cursor' | 'bytes' | 'lineage'>;

/** One account's records. */
export interface RecordView {
  state: RecordsState;
  /** By `key` or by `parent`. */
  find(kind: TableName, column: 'key' | 'parent', values: string[], limit?: number): Promise<RecordRow[]>;
  /** Both give the records with `after < sequence <= last`, in order. */
  sizes(after: number, last: number, limit: number): Promise<Pick<RecordRow, 'sequence' | 'bytes'>[]>;
  between(after: number, last: number): Promise<RecordRow[]>;
}

export interface RecordChange {
  state: RecordsState;
  put: RecordRow[];
  remove: RecordRow[];
}

export interface Records {
  /** `reader` may also see records past `state.cursor`, of a change that is under way. */
  read<T>(account: string, reader: (view: RecordView) => Promise<T>): Promise<T>;
  /** Changes to one account run one at a time. */
  change(account: string, plan: (view: RecordView) => Promise<RecordChange | undefined>): Promise<void>;
}

/** A score as a list shows it. */
export type ListedScore = Omit<ScoreRow, 'replay' | 'stars'> & { nickname: string };

/** The values of `SCORE_ORDER`. */
export type ScoreSortKey = [first: number, second: number, third: number, date: number, account: string];

export interface Scores {
  get(board: string, account: string): Promise<ScoreRow | undefined>;
  /** False, and no change, unless the account's row is still `held`. */
  put(score: ScoreRow, held: ScoreRow | undefined): Promise<boolean>;
  /** The rows after or before a position, the nearest first. Without one, the top. */
  list(
    board: string,
    limit: number,
    from?: ScoreSortKey,
    direction?: 'after' | 'before',
  ): Promise<ListedScore[]>;
  /** The rows with better values than at that position, and those with equal values that are listed before it. */
  countBetter(board: string, position: ScoreSortKey): Promise<number>;
  countTiedBefore(board: string, position: ScoreSortKey): Promise<number>;
  /** Gives a game's daily rows that have no third value their `seconds` as one. */
  rankDailiesByTime(game: string): Promise<void>;
  /** Returns how many rows were removed. */
  remove(account: string, game?: string): Promise<number>;
  /** Adds a claim unless the account has one on that run. */
  claim(claim: ClaimRow): Promise<void>;
  claimsOn(fingerprint: string): Promise<ClaimRow[]>;
  /** Marks the runs that an account has sent as removed by the owner. A claim of version 1 names no game, so it is marked for any. */
  markClaimsRemoved(account: string, game?: string): Promise<void>;
}

export const accountGone = (): ApiError => new ApiError(401, 'signed-out', accountErrors.deleted);

/** How long a write waits for another process to release its lock. */
export const LONGEST_WAIT = 20_000;

export const locked = (): ApiError => new ApiError(503, 'busy', limitErrors.databaseBusy);
