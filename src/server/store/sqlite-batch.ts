// The client compiles a statement each time that it runs one, which costs more than the work itself.
// So the jobs of one transaction share their statements where they can.
import type { InValue, Transaction } from '@libsql/client/sqlite3';

export type Query = <Row = unknown>(sql: string, ...args: InValue[]) => Promise<Row[]>;

/** Of JSON, in characters. */
const MOST_HELD = 1_000_000;

export class Batch {
  readonly query: Query;
  readonly #rows = new Map<string, string[]>();
  readonly #shelves = new Set<string>();
  #held = 0;

  constructor(transaction: Transaction) {
    this.query = async (sql, ...args) => (await transaction.execute({ sql, args })).rows as never[];
  }

  /** Holds back a write. `sql` takes a JSON list of rows, each with its shelf put first. Statements run in any order. */
  writeLater(shelf: string, sql: string, rows: unknown[][] = []): void {
    this.#shelves.add(shelf);
    for (const row of rows) {
      const text = JSON.stringify([shelf, ...row]);
      this.#held += text.length;
      if (!this.#rows.get(sql)?.push(text)) this.#rows.set(sql, [text]);
    }
  }

  /** Call it before touching a shelf. */
  async settle(shelf: string): Promise<void> {
    if (this.#shelves.has(shelf) || this.#held > MOST_HELD) await this.flush();
  }

  async flush(): Promise<void> {
    for (const [sql, rows] of this.#rows) await this.query(sql, `[${rows.join()}]`);
    this.#rows.clear();
    this.#shelves.clear();
    this.#held = 0;
  }
}
