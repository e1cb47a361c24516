import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { StoreBackend } from '../store.ts';
import { type Batch, OWNED, SERVER_TABLES } from '../tables.ts';
import { dumpVersion1, type OldData } from '../version-1.ts';
import { Connection } from './connection.ts';
import { accountsIn, recordsIn, scoresIn } from './queries.ts';
import { FORMAT, SCHEMA } from './schema.ts';

const ROWS_A_BATCH = 200;
const CREATE_ALL = `${SCHEMA} PRAGMA user_version = ${FORMAT}`;

const hasTable = (db: Connection, name: string): boolean =>
  db.value<number>('SELECT count(*) FROM sqlite_schema WHERE name = ?', name) > 0;

function requireKnownFormat(db: Connection): void {
  if (db.value<number>('PRAGMA user_version') > FORMAT)
    throw new Error('it comes from a newer version of Pocket Arcade.');
}

const oldDataIn = (db: Connection): OldData => ({
  facts: async () => db.all('SELECT * FROM facts'),
  families: async (shelf) =>
    db
      .all<{ family: string | null }>('SELECT DISTINCT family FROM items WHERE shelf = ?', shelf)
      .map(({ family }) => family),
  items: async (shelf, family) =>
    db.all('SELECT id, text FROM items WHERE shelf = ? AND family IS ?', shelf, family),
  text: async (shelf, id) =>
    db.all<{ text: string }>('SELECT text FROM items WHERE shelf = ? AND id = ?', shelf, id)[0]?.text,
});

/** Every row as it stood at one moment, in today's tables whatever the file's version. */
async function* dump(db: Connection): AsyncGenerator<Batch> {
  db.exec('BEGIN');
  try {
    if (hasTable(db, 'facts')) return yield* dumpVersion1(oldDataIn(db));
    for (const table of SERVER_TABLES) {
      const sql = `SELECT rowid, * FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_A_BATCH}`;
      let rows = db.all<{ rowid: number }>(sql, 0);
      for (; rows.length > 0; rows = db.all(sql, rows.at(-1)!.rowid))
        yield [table, rows.map(({ rowid: _rowid, ...row }) => row)] as Batch;
    }
  } finally {
    db.exec('COMMIT');
  }
}

/** Call it in a transaction. */
async function load(db: Connection, batches: AsyncIterable<Batch>): Promise<void> {
  db.exec('PRAGMA defer_foreign_keys = ON');
  for (const table of SERVER_TABLES) db.exec(`DELETE FROM ${table}`);
  for await (const [table, rows] of batches) for (const row of rows) db.insert(table, row, 'REPLACE');
  // In a copy of a live MongoDB, an account may have been deleted after its rows were read.
  for (const table of OWNED)
    db.exec(`DELETE FROM ${table} WHERE account NOT IN (SELECT id FROM accounts) AND account IS NOT NULL`);
}

/** The rows of a backup or of any data file, which is only read. */
export async function* dumpFile(file: string): AsyncGenerator<Batch> {
  if (!existsSync(file)) throw new Error(`Cannot read ${file}: there is no such file.`);
  const db = new Connection(file);
  try {
    requireKnownFormat(db);
    if (!hasTable(db, 'facts') && !hasTable(db, 'records'))
      throw new Error('it holds no data of Pocket Arcade.');
    if (db.value<string>('PRAGMA quick_check') !== 'ok') throw new Error('it is damaged.');
    yield* dump(db);
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${(cause as Error).message}`, { cause });
  } finally {
    await db.close();
  }
}

/** One transaction, so a crash leaves the file at version 1. The copy is what a rollback puts back. */
async function migrate(db: Connection, file: string): Promise<void> {
  const [copy, partial] = [`${file}.version-1`, `${file}.partial-${process.pid}`];
  rmSync(partial, { force: true });
  db.run('VACUUM INTO ?', partial);
  await db.write(async () => {
    // Another process may have migrated it meanwhile.
    if (!hasTable(db, 'facts')) return rmSync(partial);
    renameSync(partial, copy);
    db.exec(`DROP TABLE counters; ${SCHEMA}`);
    await load(db, dumpVersion1(oldDataIn(db)));
    db.exec(`DROP TABLE facts; DROP TABLE shelves; DROP TABLE items; PRAGMA user_version = ${FORMAT}`);
  });
}

async function connect(file: string): Promise<Connection> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const db = new Connection(file);
  try {
    requireKnownFormat(db);
    db.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON',
    );
    if (hasTable(db, 'facts')) await migrate(db, file);
    else if (!hasTable(db, 'records')) await db.write(() => db.exec(CREATE_ALL));
    db.stopBlocking();
    return db;
  } catch (error) {
    await db.close();
    throw error;
  }
}

export async function openSqlite(file: string, now: () => number): Promise<StoreBackend> {
  const db = await connect(file).catch((cause: Error) => {
    throw new Error(`Cannot open the data file ${file}: ${cause.message}`, { cause });
  });
  return {
    accounts: accountsIn(db, now),
    records: recordsIn(db),
    scores: scoresIn(db),
    count: (key, milliseconds, by = 1) =>
      db.write(() => {
        db.run('DELETE FROM counters WHERE expires <= ?', now());
        const upsert =
          'INSERT INTO counters VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count';
        db.run(upsert, key, by, now() + milliseconds);
        const read = 'SELECT count, expires FROM counters WHERE key = ?';
        return db.all<{ count: number; expires: number }>(read, key)[0];
      }),
    size: async () =>
      db.value(
        'SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size',
      ),
    dump: () => dump(db),
    load: (batches) => db.write(() => load(db, batches)),
    close: () => db.close(),
  };
}

/** Writes rows to a new file that stands alone, with no log beside it. It appears whole or not at all. */
export async function writeFile(file: string, batches: AsyncIterable<Batch>): Promise<void> {
  const partial = `${file}.partial-${process.pid}`;
  try {
    writeFileSync(partial, '', { mode: 0o600 });
  } catch (cause) {
    const advice = 'its folder is missing, or this user may not write there';
    throw new Error(`Cannot write ${file}: ${advice}.`, { cause });
  }
  const db = new Connection(partial);
  try {
    await db.write(async () => {
      db.exec(CREATE_ALL);
      await load(db, batches);
    });
    renameSync(partial, file);
  } finally {
    await db.close();
    rmSync(partial, { force: true });
  }
}
