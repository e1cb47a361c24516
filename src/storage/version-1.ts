// Each step moves a few records out of the old tables in one transaction, so the upgrade can be cut off anywhere,
// and any number of tabs may work on it. What cannot be read stays where it is.
import { Dexie, type IndexableType, type Table } from 'dexie';
import type { Archive } from '../progress/archive.ts';
import { unique } from '../progress/collections.ts';
import { mergeArchives } from '../progress/merge.ts';
import { type OldHead, type OldRows, type OldTable, validOldRows } from '../progress/version-1/records.ts';
import { resumeSettingsOf, upgradePurchase, upgradeResults } from '../progress/version-1/upgrade.ts';
import { type Database, OLD_TABLES, type PrimaryKey } from './database.ts';
import { MERGE_TABLES, mergeRecords } from './merging.ts';
import { pageAfter } from './reading.ts';
import { convertRun, HEADS_A_STEP, oldResultsOf, oldTable } from './version-1-reading.ts';

const TABLES = [...MERGE_TABLES, ...Object.keys(OLD_TABLES)];
const ROWS_A_STEP = { results: 250, purchases: 250, heads: HEADS_A_STEP };
/** Enough to include the last level won, or the best ranked run, in all but odd cases. */
const HEADS_AT_THE_TOP = 3;

class Upgrade {
  readonly #listeners = new Set<(share: number) => void>();
  #latest?: Promise<void>;
  #all?: Promise<void>;

  constructor(private readonly database: Database) {}

  /** The runs played last in each mode, and the open and best runs of `slot`. */
  async first(slot?: string): Promise<void> {
    await (this.#latest ??= this.#upgradeLatest().catch((error: unknown) => {
      this.#latest = undefined;
      throw error;
    }));
    if (!slot) return;
    const heads = this.#table('heads');
    await this.#step(async () =>
      this.#upgradeRuns([
        ...(await heads.where({ openSlot: slot }).toArray()),
        ...(await this.#top('[slot+report.score]', slot)),
      ]),
    );
  }

  run(id: string): Promise<void> {
    return this.#step(async () => this.#upgradeRuns(await this.#table('heads').where({ id }).toArray()));
  }

  all(onProgress?: (share: number) => void): Promise<void> {
    if (onProgress) this.#listeners.add(onProgress);
    return (this.#all ??= this.#upgradeAll().finally(() => {
      this.#all = undefined;
      this.#listeners.clear();
    }));
  }

  /** Results go first, so that stars and coins are whole long before the last replay is. */
  async #upgradeAll(): Promise<void> {
    const { database } = this;
    await this.first();
    const steps = {
      results: (rows: OldRows['results'][]) => this.#upgradeResults(rows),
      purchases: async (rows: OldRows['purchases'][]) => {
        await mergeRecords(database, { payments: rows.map(upgradePurchase) }, 'device');
        await this.#table('purchases').bulkDelete(rows.map(({ id }) => id));
      },
      heads: (rows: OldHead[]) => this.#upgradeRuns(rows),
    };
    const names = Object.keys(steps) as (keyof typeof steps)[];
    const counts = await Promise.all(names.map((name) => this.#table(name).count()));
    const total = names.reduce((sum, name, i) => sum + Math.ceil(counts[i] / ROWS_A_STEP[name]), 0);
    let done = 0;
    for (const name of names) {
      for (let after: IndexableType | undefined; ;) {
        const keys = await this.#step(async () => {
          const page = pageAfter(this.#table(name), after, ROWS_A_STEP[name]);
          const [found, rows] = [await page.primaryKeys(), await page.toArray()];
          await steps[name](validOldRows(name, rows) as never);
          return found;
        });
        if (keys.length === 0) break;
        after = keys.at(-1);
        done++;
        for (const listener of this.#listeners) listener(Math.min(1, done / total));
      }
    }
    await this.#step((transaction) => this.#upgradeOutbox(transaction));
  }

  #upgradeLatest(): Promise<void> {
    return this.#step(async () => {
      const latest: OldHead[] = [];
      // An array sorts after every track's name.
      for (let below: IndexableType = [[]]; ;) {
        const earlier = this.#table('heads').where('[track+order]').below(below);
        const [key] = await earlier.reverse().limit(1).keys();
        if (!key) break;
        const [track] = key as unknown as [string];
        latest.push(...(await this.#top('[track+order]', track)));
        below = [track];
      }
      await mergeRecords(this.database, { settings: resumeSettingsOf(latest) }, 'device');
      await this.#upgradeRuns(latest);
    });
  }

  /** With the rest of each run's results, so that a closed run can replace its milestones. */
  async #upgradeResults(some: OldRows['results'][]): Promise<void> {
    const rest = some.length > 0 ? await oldResultsOf(this.database, some.at(-1)!.run) : [];
    const rows = [...new Map([...some, ...rest].map((row) => [row.id, row])).values()];
    await mergeRecords(this.database, { runs: upgradeResults(rows) }, 'device');
    await this.#table('results').bulkDelete(rows.map(({ id }) => id));
  }

  async #upgradeRuns(heads: OldHead[]): Promise<void> {
    const runs = unique(heads.map(({ id }) => id));
    const upgraded = await Dexie.Promise.all(runs.map((run) => this.#takeRun(run)));
    await mergeRecords(this.database, mergeArchives(...upgraded.flat()), 'device');
  }

  /** Deletes a run's old records, and returns the new ones. */
  async #takeRun(run: string): Promise<Partial<Archive>[]> {
    const { records, results, heads, isWhole } = await convertRun(this.database, run);
    await this.#table('results').bulkDelete(results.map(({ id }) => id));
    await this.#table('heads').bulkDelete(heads.map(({ id, digest }) => [id, digest]));
    if (isWhole) await this.#table('links').where({ run }).delete();
    return records;
  }

  /** Its runs are queued as they are upgraded. Levels and settings stay in their tables, so they are queued here. */
  async #upgradeOutbox(transaction: IDBTransaction): Promise<void> {
    const { database } = this;
    await database.table('erasures').clear();
    if ((await database.table('outbox').limit(1).primaryKeys()).length === 0) return;
    for (const table of ['levels', 'settings'] as const) {
      const keys = await database.table<unknown, PrimaryKey>(table).toCollection().primaryKeys();
      database.queueForSync(transaction, table, keys);
    }
    await database.table('outbox').clear();
  }

  async #top(index: string, group: string): Promise<OldHead[]> {
    const range = this.#table('heads').where(index).between([group], [group, []]);
    return validOldRows('heads', await range.reverse().limit(HEADS_AT_THE_TOP).toArray());
  }

  #step<T>(work: (transaction: IDBTransaction) => Promise<T>): Promise<T> {
    return this.database.transaction('rw', TABLES, async ({ idbtrans }) => work(idbtrans));
  }

  #table<Name extends OldTable>(name: Name): Table<OldRows[Name], IndexableType> {
    return oldTable(this.database, name);
  }
}

const upgrades = new WeakMap<Database, Upgrade>();

export const upgradeOf = (database: Database): Upgrade =>
  upgrades.get(database) ?? upgrades.set(database, new Upgrade(database)).get(database)!;
