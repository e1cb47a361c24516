import type { GameManifest } from '../progress/game-manifest.ts';
import type { Mission } from '../progress/missions/deal.ts';
import { skipOf } from '../progress/missions/steps.ts';
import { LOOKS, type Payment, RECORD_FORMAT } from '../progress/records.ts';
import { paymentsDue, summarise } from '../progress/stats/summary.ts';
import type { Summary } from '../progress/stats/types.ts';
import { type Database, databaseNamed, randomId } from './database.ts';
import { emptyInbox, MERGE_TABLES, mergeRecords } from './merging.ts';
import { Totals } from './totals.ts';

export interface Purchase {
  game: string;
  run: string;
  item: string;
  board?: string;
  price: number;
}

/** While records pour in, as in an import, the totals are stored once in this many milliseconds, and not for each batch. */
const BULK_PAUSE_MILLISECONDS = 2000;
const BULK_RECORDS = 100;

/** What a player has earned and spent under one storage name. */
export class RewardStore {
  readonly #database: Database;
  #totals?: Totals;
  #lastJob: Promise<unknown> = Promise.resolve();
  #isBulkLoading = false;
  /** Why the totals that were counted last could not be kept. */
  #writeFault: unknown;

  constructor(
    private readonly manifests: readonly GameManifest[],
    name = 'default',
  ) {
    this.#database = databaseNamed(name);
  }

  /** The current summary. Its cost depends on what is new since any page last asked, and not on how much is stored. */
  summary(): Promise<Summary> {
    const counting = this.#serialised(() => this.#count());
    // The player need not wait for this. If it fails, the same records are counted again.
    this.#serialised(() => this.#storeHeld()).catch(() => {});
    return counting;
  }

  /**
   * Calls `listener` with the summary now, and again after each change that any tab makes, or `onFault` if
   * storage cannot be read. Returns a function that stops it.
   */
  watch(listener: (summary: Summary) => void, onFault: (error: unknown) => void): () => void {
    const channel = new BroadcastChannel(this.#database.name);
    let [watching, busy, isStale] = [true, false, false];
    const update = async (): Promise<void> => {
      isStale = true;
      if (busy) return;
      for (busy = true; isStale && watching;) {
        isStale = false;
        await this.summary().then((summary) => watching && listener(summary), onFault);
        if (this.#isBulkLoading && isStale)
          await new Promise((resume) => setTimeout(resume, BULK_PAUSE_MILLISECONDS));
      }
      busy = false;
    };
    channel.addEventListener('message', () => void update());
    void update();
    return () => {
      watching = false;
      channel.close();
    };
  }

  /** Returns false if the player is short. */
  buy({ run, price, ...purchase }: Purchase): Promise<boolean> {
    return this.#pay({ id: `${run}/${randomId()}`, coins: price, ...purchase });
  }

  /** Returns false if the player is short. A look has one record, so devices that both buy it pay once. */
  buyLook(item: string, price: number): Promise<boolean> {
    return this.#pay({ id: `${LOOKS}/${item}`, coins: price, item });
  }

  async skipMission(mission: Mission): Promise<void> {
    await mergeRecords(this.#database, { payments: [skipOf(mission, Date.now())] }, 'import');
  }

  /** The transaction that pays checks that the balance is current, so two tabs cannot spend one coin. */
  #pay(purchase: Omit<Payment, 'format' | 'kind' | 'date'>): Promise<boolean> {
    const database = this.#database;
    const price = purchase.coins;
    const payment: Payment = { format: RECORD_FORMAT, kind: 'purchase', date: Date.now(), ...purchase };
    return this.#serialised(async () => {
      for (;;) {
        if (price > 0 && (await this.#count()).coins < price) return false;
        if (price > 0 && !(await this.#storeHeld())) continue;
        const paid = await database.transaction('rw', MERGE_TABLES, async () => {
          const isCurrent = async (): Promise<boolean> =>
            (await this.#totals!.isCurrent()) &&
            (await database.uncounted.where({ table: 'payments' }).count()) === 0;
          if (price > 0 && !(await isCurrent())) return false;
          // As an import, since an erase may have named this look's record.
          await mergeRecords(database, { payments: [payment] }, 'import');
          return true;
        });
        if (paid) return true;
      }
    });
  }

  #serialised<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#lastJob.then(job);
    this.#lastJob = result.catch(() => {});
    return result;
  }

  /** It works even where nothing can be written. */
  async #count(): Promise<Summary> {
    const database = this.#database;
    await emptyInbox(database).catch(() => {});
    for (;;) {
      const held = this.#totals;
      this.#totals = undefined;
      const totals = await Totals.open(database, this.manifests, held);
      await totals.catchUp();
      this.#isBulkLoading = totals.unstored > BULK_RECORDS;
      const summary = summarise(this.manifests, totals.tally);
      const due = paymentsDue(totals.tally, summary, Date.now());
      try {
        const hasRecords = due.length + totals.steps.length > 0;
        if (!(await (hasRecords ? this.#store(totals, due) : totals.isCurrent()))) continue;
        this.#totals = totals;
      } catch (error) {
        this.#writeFault = error;
      }
      return summary;
    }
  }

  /** Returns false if the totals that were counted last are out of date. Rejects if they cannot be written. */
  async #storeHeld(): Promise<boolean> {
    const totals = this.#totals;
    if (!totals) throw this.#writeFault;
    this.#totals = undefined;
    if (!totals.isStored && !(await this.#store(totals, []))) return false;
    this.#totals = totals;
    return true;
  }

  /** Returns false if another page has changed the totals meanwhile. */
  async #store(totals: Totals, due: Payment[]): Promise<boolean> {
    const database = this.#database;
    const { steps } = totals;
    const tables = due.length + steps.length > 0 ? [...MERGE_TABLES, 'cursors'] : ['totals', 'uncounted'];
    return database.transaction('rw', tables, async () => {
      if (!(await totals.isCurrent())) return false;
      await totals.store();
      if (steps.length > 0) await mergeRecords(database, { payments: steps }, 'import');
      // Half way through a sync, a purchase may be here without the wins that paid for it.
      if (due.length > 0 && !(await database.cursors.toArray()).some(({ more }) => more))
        await mergeRecords(database, { payments: due }, 'import');
      return true;
    });
  }
}
