import { setImmediate as nextTurn, setTimeout as wait } from 'node:timers/promises';
import Sqlite from 'libsql';
import { accountGone, locked, LONGEST_WAIT } from '../store.ts';
import type { ServerRows, ServerTable } from '../tables.ts';

type Value = string | number | null;

interface Job {
  work: () => unknown;
  deadline: number;
  resolve: (value: never) => void;
  reject: (error: unknown) => void;
}

const LOCK_POLL_MILLISECONDS = 10;

const codeOf = (error: unknown): string => (error as { code?: string }).code ?? '';

/** One connection. Reads answer at once, and the writes of one turn of the event loop share a transaction, and so one wait for the disk. */
export class Connection {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #waiting: Job[] = [];
  #draining?: Promise<void>;

  /** Until `stopBlocking`, a statement that meets a lock waits for it, and the whole process with it. */
  constructor(file: string) {
    this.#sqlite = new Sqlite(file, { timeout: LONGEST_WAIT });
  }

  stopBlocking(): void {
    this.exec('PRAGMA busy_timeout = 0');
  }

  exec(sql: string): void {
    this.#sqlite.exec(sql);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(values) as Row[];
  }

  /** The first column of the first row. */
  value<T>(sql: string, ...values: Value[]): T {
    return Object.values(this.all<object>(sql, ...values)[0])[0] as T;
  }

  /** Returns how many rows it changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepared(sql).run(values).changes;
  }

  /** False if the row was ignored. */
  insert<Name extends ServerTable>(
    table: Name,
    row: ServerRows[Name],
    onConflict: 'ABORT' | 'IGNORE' | 'REPLACE' = 'ABORT',
  ): boolean {
    const columns = Object.keys(row);
    const sql = `INSERT OR ${onConflict} INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`;
    return this.run(sql, ...(Object.values(row) as Value[])) > 0;
  }

  /**
   * Runs `work` whole or not at all, and resolves once that is on disk. While `work` waits for anything but this
   * connection, reads here see what it has yet to commit, so in a server it must not.
   */
  write<T>(work: () => T | Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ work, resolve, reject, deadline: performance.now() + LONGEST_WAIT });
      this.#draining ??= this.#drain();
    });
  }

  async close(): Promise<void> {
    await this.#draining;
    this.#sqlite.close();
  }

  #prepared(sql: string): Sqlite.Statement {
    if (!this.#statements.has(sql)) this.#statements.set(sql, this.#sqlite.prepare(sql));
    return this.#statements.get(sql)!;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await nextTurn();
      const jobs = this.#waiting.splice(0);
      try {
        // `exec` finalises its statement. A prepared one that met a lock would stay in progress, and block every commit.
        this.exec('BEGIN IMMEDIATE');
        await this.#commit(jobs);
      } catch (error) {
        if (this.#sqlite.inTransaction) this.exec('ROLLBACK');
        const isLocked = codeOf(error).startsWith('SQLITE_BUSY');
        this.#waiting.unshift(...jobs.filter(({ deadline }) => isLocked && deadline > performance.now()));
        for (const job of jobs) if (!this.#waiting.includes(job)) job.reject(isLocked ? locked() : error);
        if (isLocked) await wait(LOCK_POLL_MILLISECONDS);
      }
    }
    this.#draining = undefined;
  }

  async #commit(jobs: Job[]): Promise<void> {
    const settlers: (() => void)[] = [];
    for (const { work, resolve, reject } of jobs) {
      this.run('SAVEPOINT job');
      try {
        const result = await work();
        settlers.push(() => resolve(result as never));
      } catch (error) {
        // A full disk can end the whole transaction.
        if (!this.#sqlite.inTransaction) throw error;
        this.run('ROLLBACK TO job');
        settlers.push(() => reject(codeOf(error) === 'SQLITE_CONSTRAINT_FOREIGNKEY' ? accountGone() : error));
      }
      this.run('RELEASE job');
    }
    this.exec('COMMIT');
    for (const settle of settlers) settle();
  }
}
