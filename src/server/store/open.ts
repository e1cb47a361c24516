import { LeaderboardStore } from './leaderboards.ts';
import { type AccountQuota, DEFAULT_QUOTA, ProgressStore } from './progress.ts';
import type { StoreBackend } from './store.ts';

export interface StoreOptions extends Partial<AccountQuota> {
  dataFile: string;
  /** With this, `dataFile` is not used. */
  mongodbUrl?: string;
  now?: () => number;
}

/** A backend, with the logic that SQLite and MongoDB share. */
export interface Store extends StoreBackend {
  progress: ProgressStore;
  boards: LeaderboardStore;
}

/** Only the chosen database's driver is loaded. Data of version 1 is migrated first. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const { dataFile, mongodbUrl, now = Date.now } = options;
  const { quota = DEFAULT_QUOTA.quota, reserve = DEFAULT_QUOTA.reserve } = options;
  const database = mongodbUrl
    ? await (await import('./mongo/open.ts')).openMongo(mongodbUrl, now)
    : await (await import('./sqlite/open.ts')).openSqlite(dataFile, now);
  return {
    ...database,
    progress: new ProgressStore(database.records, { quota, reserve }),
    boards: new LeaderboardStore(database.scores),
  };
}
