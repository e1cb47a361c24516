import { randomUUID } from 'node:crypto';
import { after } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Archive } from '../../../src/progress/archive.ts';
import { mergeArchives } from '../../../src/progress/merge.ts';
import { openStore } from '../../../src/server/store/open.ts';
import { newAccount } from '../../../src/server/store/version-vector.ts';
import { scratchData } from '../scratch.ts';

export const QUOTA = 4_000_000;
export const RESERVE = 1_000_000;

/** Two stores on one database, as two processes would have. */
export async function openFixture() {
  const data = scratchData();
  const clock = { now: 1_800_000_000_000 };
  const options = { ...data.options, quota: QUOTA, reserve: RESERVE, now: () => clock.now };
  const store = await openStore(options);
  const other = await openStore(options);
  after(async () => {
    await Promise.all([store.close(), other.close()]);
    await data.remove();
  });

  return {
    store,
    options,
    clock,
    either: (index: number) => (index % 2 ? store : other),
    async signUp(nickname = 'Ada'): Promise<string> {
      const id = randomUUID();
      await store.accounts.create(newAccount(id, nickname, clock.now));
      return id;
    },
    /** The tables in which any row mentions the account. */
    async tablesWith(id: string): Promise<string[]> {
      const tables = new Set<string>();
      for await (const [table, rows] of store.dump())
        if (JSON.stringify(rows).includes(id)) tables.add(table);
      return [...tables];
    },
    /** Every page since `cursor`, merged as a device would. */
    async pull(
      account: string,
      cursor = 0,
    ): Promise<{ rows: Archive; cursor: number; pages: Partial<Archive>[] }> {
      const pages: Partial<Archive>[] = [];
      for (let more = true; more;) {
        // SQLite answers a read at once, so a loop of them would give writers no turn.
        await nextTurn();
        const page = await other.progress.since(account, cursor);
        pages.push(page.changes);
        ({ cursor, more } = page);
      }
      return { rows: mergeArchives(...pages), cursor, pages };
    },
  };
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const setting = (key: string, value: string | number = 1, counter = 1) => ({
  scope: 'arcade',
  key,
  value,
  counter,
});

export const score = (first: number, fields = {}) => ({
  game: 'zig-zag',
  first,
  second: 0,
  third: 0,
  date: 1,
  seconds: null,
  daily: null,
  replay: '',
  stars: null,
  ...fields,
});

export type Fixture = Awaited<ReturnType<typeof openFixture>>;
