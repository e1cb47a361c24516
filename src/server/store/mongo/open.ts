import type { Db, MongoClient } from 'mongodb';
import type { StoreBackend } from '../store.ts';
import { type Batch, SERVER_TABLES } from '../tables.ts';
import { dumpVersion1 } from '../version-1.ts';
import { accountsIn } from './accounts.ts';
import { collectionsOf, INDEXES, NOT_DELETING, ROW } from './collections.ts';
import { loadDriver } from './driver.ts';
import { recordsIn } from './records.ts';
import { scoresIn } from './scores.ts';
import { OLD_COLLECTIONS, oldDataIn } from './version-1.ts';

const DEFAULT_DATABASE = 'pocket-arcade';
const ROWS_A_BATCH = 200;

async function* dump(db: Db): AsyncGenerator<Batch> {
  for (const table of SERVER_TABLES) {
    const cursor = db.collection(table).find(NOT_DELETING, { ...ROW, batchSize: ROWS_A_BATCH });
    while (await cursor.hasNext()) yield [table, cursor.readBufferedDocuments()] as unknown as Batch;
  }
}

/** Fills new collections, and swaps each in once all are whole. */
async function load(db: Db, batches: AsyncIterable<Batch>): Promise<void> {
  const loading = Object.fromEntries(
    SERVER_TABLES.map((table) => [table, db.collection(`loading_${table}`)]),
  );
  for (const table of SERVER_TABLES) {
    await loading[table].drop();
    await loading[table].createIndexes(INDEXES[table]);
  }
  for await (const [table, rows] of batches)
    if (rows.length > 0) await loading[table].insertMany(rows.map((row) => ({ ...row })));
  for (const table of SERVER_TABLES) await loading[table].rename(table, { dropTarget: true });
}

/**
 * The old collections are only read, and stay under new names as the copy. `facts` is renamed first: while it is there,
 * a crash makes the next start begin again.
 */
async function migrate(db: Db): Promise<void> {
  const present = async (name: string): Promise<boolean> => db.listCollections({ name }).hasNext();
  if (await present('facts')) await load(db, dumpVersion1(await oldDataIn(db)));
  for (const name of OLD_COLLECTIONS)
    if (await present(name)) await db.renameCollection(name, `version1_${name}`, { dropTarget: true });
}

async function databaseOn(client: MongoClient, db: Db, now: () => number): Promise<StoreBackend> {
  await migrate(db);
  const collections = collectionsOf(db);
  // MongoDB deletes a counter some time after its `sweep`.
  const counters = db.collection<{ _id: string; count: number; expires: number }>('counters');
  await counters.createIndex({ sweep: 1 }, { expireAfterSeconds: 0, sparse: true });
  await Promise.all(SERVER_TABLES.map((table) => collections[table].createIndexes(INDEXES[table])));
  const accounts = accountsIn(collections, now);
  for (const { id } of await collections.accounts.find({ leaving: true }).toArray())
    await accounts.delete(id);
  return {
    accounts,
    records: recordsIn(collections),
    scores: scoresIn(collections),
    async count(_id, milliseconds, by = 1) {
      await counters.deleteOne({ _id, expires: { $lte: now() } });
      const begun = { expires: now() + milliseconds, sweep: new Date(Date.now() + milliseconds) };
      const options = { upsert: true, returnDocument: 'after' } as const;
      const update = { $inc: { count: by }, $setOnInsert: begun };
      const { count, expires } = (await counters.findOneAndUpdate({ _id }, update, options))!;
      return { count, expires };
    },
    async size() {
      const { dataSize, indexSize } = await db.stats();
      return dataSize + indexSize;
    },
    dump: () => dump(db),
    load: (batches) => load(db, batches),
    close: () => client.close(),
  };
}

export async function openMongo(url: string, now: () => number): Promise<StoreBackend> {
  const Client = await loadDriver();
  let client: MongoClient | undefined;
  try {
    client = new Client(url, {
      writeConcern: { w: 'majority', journal: true },
      // A change is planned from what is read, and a secondary may be behind.
      readPreference: 'primary',
      ignoreUndefined: true,
      ...(!/[?&]serverSelectionTimeoutMS=/i.test(url) && { serverSelectionTimeoutMS: 10_000 }),
    });
    const namesDatabase = /\/\/[^/]+\/[^?]/.test(url);
    return await databaseOn(client, client.db(namesDatabase ? undefined : DEFAULT_DATABASE), now);
  } catch (cause) {
    await client?.close();
    // The driver quotes an address that it cannot parse, password and all.
    const reason = (cause as Error).message.replaceAll(url, 'MONGODB_URL');
    throw new Error(`Cannot use the database at MONGODB_URL: ${reason}`);
  }
}
