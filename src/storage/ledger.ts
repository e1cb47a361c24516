import * as v from 'valibot';
import { FORMAT } from '../core/writers.ts';
import type { Replay } from '../core/replay.ts';
import { linksTo } from '../progress/merge.ts';
import { type Books, headSummarySchema, type Purchase, type Result } from '../progress/records.ts';
import { type Database, databaseNamed } from './database.ts';

export type Order = Pick<Purchase, 'game' | 'run' | 'item' | 'board' | 'price'>;

const including = <Row extends { id: string }>(rows: readonly Row[], added: readonly Row[] = []): Row[] => {
  const ids = new Set(added.map(({ id }) => id));
  return [...rows.filter(({ id }) => !ids.has(id)), ...added];
};

/** What a player has earned and spent under one storage name. */
export class Ledger {
  readonly #database: Database;

  constructor(name = 'default') {
    this.#database = databaseNamed(name);
  }

  /** Unchecked, and in no set order: the career's functions are the door for these. */
  read(): Promise<Books> {
    const { results, purchases } = this.#database;
    return this.#database.transaction('r', results, purchases, async () => ({
      results: await results.toArray(),
      purchases: await purchases.toArray(),
    }));
  }

  /**
   * Calls `listener` with the books as they stand, and again after each change that any tab makes.
   * Where storage is unavailable they are empty. Returns a function that stops it.
   */
  watch(listener: (books: Books) => void): () => void {
    const channel = new BroadcastChannel(this.#database.name);
    let books = Promise.resolve<Books>({ results: [], purchases: [] });
    let watching = true;
    const update = async (added?: Partial<Books>): Promise<void> => {
      books = books.then((before) =>
        added
          ? {
              results: including(before.results, added.results),
              purchases: including(before.purchases, added.purchases),
            }
          : this.read().catch(() => before),
      );
      const now = await books;
      if (watching) listener(now);
    };
    channel.addEventListener('message', ({ data }) => void update(data as Partial<Books> | undefined));
    void update();
    return () => {
      watching = false;
      channel.close();
    };
  }

  /** Returns false if the player is short. One transaction checks and pays, so two tabs cannot spend one coin. */
  async buy(order: Order, coinsIn: (books: Books) => number): Promise<boolean> {
    const database = this.#database;
    const id = `${order.run}/${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
    const purchase: Purchase = { format: FORMAT, id, ...order, date: Date.now() };
    const paid = await database.transaction(
      'rw',
      ['results', 'purchases', 'outbox'],
      async ({ idbtrans }) => {
        if (order.price > 0 && coinsIn(await this.read()) < order.price) return false;
        await database.purchases.add(purchase);
        database.track(idbtrans, 'purchases', [id]);
        return true;
      },
    );
    if (paid) database.announce({ purchases: [purchase] });
    return paid;
  }

  /**
   * A stored run as `replay()` would give it, or undefined if none is stored whole. `id` is a run's or a
   * result's. Of copies that diverged, it takes the one that scored most.
   */
  async replayOf(id: Result['id']): Promise<string | undefined> {
    const { heads, links, results } = this.#database;
    return this.#database.transaction('r', heads, links, results, async () => {
      const result = await results.get(id);
      const run = result?.run ?? id;
      const copies = (await heads.where({ id: run }).toArray()).filter((head) =>
        v.is(headSummarySchema, head),
      );
      const head =
        copies.find(({ digest }) => digest === result?.digest) ??
        copies.toSorted((a, b) => b.report.score - a.report.score)[0];
      const stored = await links.where({ run }).toArray();
      const chain = head && linksTo(head.digest, new Map(stored.map((link) => [link.digest, link])));
      if (!chain) return undefined;
      const { format, game, rules, origin, report, tick } = head;
      const log = chain.flatMap(({ entry }) => (entry ? [entry] : []));
      return JSON.stringify({ format, game, rules, origin, score: report.score, tick, log } satisfies Replay);
    });
  }
}
