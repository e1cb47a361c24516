import { type Archive, countRecords } from '../../progress/archive.ts';
import type { Result } from '../../progress/records.ts';
import { ApiError } from '../errors.ts';
import { limitErrors } from '../messages/limits.ts';
import { archiveIn, diffRecords, keyFor, type RecordDiff } from './merging.ts';
import { type RecordChange, type Records, type RecordsState, type RecordView } from './store.ts';
import { includesVersion, latestVersion, VersionVectorWriter } from './version-vector.ts';

/** In bytes of one account's records, as JSON. */
export interface AccountQuota {
  /** Up to this size, everything is stored. */
  quota: number;
  /** Extra room for everything except low-priority replays. */
  reserve: number;
}

export const DEFAULT_QUOTA: AccountQuota = { quota: 100_000_000, reserve: 100_000_000 };
/** A deletion is itself a record. This extra room lets a full account still erase its progress. */
const ROOM_FOR_DELETIONS = 20_000_000;
/** A page ends at the row that reaches either. */
const PAGE = { rows: 1000, bytes: 250_000 };

export interface SyncPosition {
  cursor: number;
  /** The account's latest version at the time, so that the store can tell if a restore has lost it since. */
  version: string;
}

export interface SyncPage extends SyncPosition {
  changes: Partial<Archive>;
  more: boolean;
  /** With `more`: at most this many rows are still to come. */
  left?: number;
  /** The account has reached its quota. */
  full: boolean;
  /** The store has lost changes since it gave the cursor, so the page starts from the first row. */
  reset?: true;
}

/** Where the account stood just before a merge, and just after. */
export interface MergeReport extends Pick<SyncPage, 'full'>, Pick<RecordDiff, 'withheld'> {
  from: SyncPosition;
  to: SyncPosition;
}

export interface MergeOptions {
  /** The ids of the results whose replays are stored even past the quota. */
  essential?: string[];
  /** Called with the bytes that are about to be added, and may throw to refuse that. */
  onGrowth?: (bytes: number) => void;
}

const positionOf = ({ cursor, lineage }: RecordsState): SyncPosition => ({
  cursor,
  version: latestVersion(lineage),
});

/** Each account's records, numbered in the order of their writing, so that a device can ask for those since its last. */
export class ProgressStore {
  readonly #writers = new VersionVectorWriter();

  constructor(
    private readonly records: Records,
    private readonly limits: AccountQuota,
  ) {}

  /** The rows must have passed `INCOMING_SCHEMAS`. Throws `account-full`, and stores none, if they would pass the reserve. */
  async merge(
    account: string,
    rows: Partial<Archive>,
    { essential, onGrowth }: MergeOptions = {},
  ): Promise<MergeReport> {
    const { quota, reserve } = this.limits;
    let report!: MergeReport;
    await this.records.change(account, async (view) => {
      const { state } = view;
      const diff = await diffRecords(view, rows, state.bytes >= quota ? new Set(essential) : undefined);
      const { put, remove, growth, withheld } = diff;
      const most = quota + reserve + (countRecords(rows) === rows.deletions?.length ? ROOM_FOR_DELETIONS : 0);
      if (growth > 0 && state.bytes + growth > most)
        throw new ApiError(
          413,
          'account-full',
          limitErrors.accountFull({ megabytes: (quota + reserve) / 1e6 }),
        );
      if (growth > 0) onGrowth?.(growth);
      const change = put.length + remove.length > 0 ? this.#changeOf(account, state, diff) : undefined;
      const full = state.bytes + growth >= quota;
      report = { from: positionOf(state), to: positionOf(change?.state ?? state), withheld, full };
      return change;
    });
    return report;
  }

  /** Advances the cursor for a change that lies outside the records, such as a score, so that devices notice if the store loses it. */
  touch(account: string): Promise<void> {
    return this.records.change(account, async ({ state }) =>
      this.#changeOf(account, { ...state, cursor: state.cursor + 1 }, { put: [], remove: [], growth: 0 }),
    );
  }

  /** A page of the rows written since `cursor`, which is 0 at first. `version` is the one that came with it. */
  since(account: string, cursor: number, version?: string): Promise<SyncPage> {
    return this.records.read(account, async (view) => {
      const isLost =
        cursor > view.state.cursor ||
        (version !== undefined && !includesVersion(view.state.lineage, version));
      return isLost ? { ...(await this.#pageOf(view, 0)), reset: true } : this.#pageOf(view, cursor);
    });
  }

  async resultOf(account: string, id: string): Promise<Result | undefined> {
    const found = await this.records.read(account, (view) => view.find('runs', 'key', [keyFor(id)]));
    return archiveIn(found).runs[0];
  }

  #changeOf(
    account: string,
    before: RecordsState,
    { put, remove, growth }: Omit<RecordDiff, 'withheld'>,
  ): RecordChange {
    const cursor = before.cursor + put.length;
    const lineage = this.#writers.extend(account, before.lineage, cursor);
    const state = { cursor, bytes: before.bytes + growth, lineage };
    const rows = put.map((record, index) => ({ ...record, account, sequence: before.cursor + index + 1 }));
    return { state, remove, put: rows };
  }

  async #pageOf(view: RecordView, after: number): Promise<SyncPage> {
    const { state } = view;
    const latest = { ...positionOf(state), more: false, full: state.bytes >= this.limits.quota };
    if (after === state.cursor) return { changes: {}, ...latest };
    const waiting = await view.sizes(after, state.cursor, PAGE.rows + 1);
    let bytes = 0;
    const page = waiting.slice(0, PAGE.rows).filter((row) => (bytes += row.bytes) - row.bytes < PAGE.bytes);
    const cursor = page.length < waiting.length ? page.at(-1)!.sequence : state.cursor;
    const tables = Object.entries(archiveIn(await view.between(after, cursor)));
    const changes = Object.fromEntries(tables.filter(([, rows]) => rows.length > 0));
    if (cursor === state.cursor) return { changes, ...latest };
    return { changes, ...latest, cursor, more: true, left: state.cursor - cursor };
  }
}
