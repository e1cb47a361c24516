import { fullArchive, type TableName } from '../progress/archive.ts';
import { unique } from '../progress/collections.ts';
import { deletionsOf } from '../progress/deletions.ts';
import { mergePair } from '../progress/merge.ts';
import { ACHIEVEMENTS, isPurchase, LOOKS, PLAIN_LOOK, runOf, WRITE_OFFS } from '../progress/records.ts';
import { type Database, OLD_TABLES, type PrimaryKey } from './database.ts';
import { settingsOfBoughtLooks } from './erased-looks.ts';
import { emptyInbox, forgetTotals, MERGE_TABLES, mergeRecords } from './merging.ts';
import { pageAfter, primaryKeyOf, ROWS_A_BATCH } from './reading.ts';
import { upgradeAll } from './upgrade.ts';

const PROGRESS = ['payments', 'runs', 'blocks', 'saves'] as const satisfies TableName[];

/** Looks lead, since theirs is the one deletion that takes no wins with it. */
async function runsWithPurchases(database: Database): Promise<string[]> {
  const ids = await database.payments.filter(isPurchase).primaryKeys();
  const runs = unique(ids.map((id) => runOf({ id })));
  return runs.toSorted((a, b) => Number(b === LOOKS) - Number(a === LOOKS));
}

/** Erases runs, results and coins on this device, and leaves no deletions that could reach other devices. Sync must be off. */
export function eraseHere(database: Database): Promise<void> {
  const tables = [...PROGRESS, 'inbox', 'queue', 'cursors', ...Object.keys(OLD_TABLES)];
  return database.transaction('rw', [...tables, 'settings', 'totals', 'uncounted'], async ({ idbtrans }) => {
    const looks = await settingsOfBoughtLooks(database);
    await database.settings.bulkDelete(looks.map((row) => [row.scope, row.key]));
    for (const table of tables) await database.table(table).clear();
    await forgetTotals(database);
    database.broadcastOnCommit(idbtrans);
  });
}

/** Erases the same, and leaves a deletion of each run for the other devices of `account`. All of it happens, or none. */
export async function eraseEverywhere(database: Database, account: string): Promise<void> {
  await upgradeAll(database);
  await emptyInbox(database);
  await database.transaction('rw', MERGE_TABLES, async ({ idbtrans }) => {
    for (const row of await settingsOfBoughtLooks(database))
      await mergeRecords(
        database,
        { settings: [{ ...row, value: PLAIN_LOOK, counter: row.counter + 1 }] },
        'device',
      );
    // Purchases go first, so that no device sees them without the wins and missions that paid for them.
    database.queueForSync(idbtrans, 'deletions', await runsWithPurchases(database));
    const last = new Set<string>();
    for (const table of PROGRESS) {
      for (let after: PrimaryKey | undefined; ;) {
        const rows = await pageAfter(database.table(table), after, ROWS_A_BATCH).toArray();
        if (rows.length === 0) break;
        after = primaryKeyOf(table, rows.at(-1));
        const deletions = deletionsOf(fullArchive({ [table]: rows }), account);
        const runs = deletions.map(({ run }) => run);
        const earlier = await database.deletions.bulkGet(runs);
        await database.deletions.bulkPut(
          deletions.map((row, i) => ({ ...mergePair('deletions', earlier[i] ?? row, row), account })),
        );
        // A device that lost its achievements before the runs behind them would award them again.
        for (const run of runs) if (run === ACHIEVEMENTS || run === WRITE_OFFS) last.add(run);
        const others = runs.filter((run) => !last.has(run));
        database.queueForSync(idbtrans, 'deletions', others);
      }
      await database.table(table).clear();
    }
    database.queueForSync(idbtrans, 'deletions', [...last]);
    await forgetTotals(database);
    database.broadcastOnCommit(idbtrans);
  });
}
