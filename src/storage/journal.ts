import type { Milestone } from '../core/game.ts';
import type { Run } from '../core/run.ts';
import { isOrdinary } from '../core/setup.ts';
import { snapshotOf } from '../core/writers.ts';
import { type Link, linkAfter, type Result, type RunHead, slotOf, trackOf } from '../progress/records.ts';
import { resultOf } from '../progress/results.ts';
import type { Database } from './database.ts';

const TABLES = ['heads', 'links', 'results', 'outbox'];

/**
 * Saves one run as it goes. A save reads nothing and commits at once, so the browser finishes it
 * even if the tab closes in the next instant. It writes only what is new, whatever the log's length.
 */
export class Journal {
  #digest: string;
  #linked: number;
  #open = true;
  // Each of these stays until a save that held it has committed, so a failed save leaves no gap.
  readonly #links = new Set<Link>();
  readonly #results = new Set<Result>();

  /** `digest` is that of the stored head that `run` was read from, if any. */
  constructor(
    private readonly database: Database,
    private readonly run: Run,
    digest?: string,
  ) {
    this.#digest = digest ?? '';
    this.#linked = digest === undefined ? 0 : run.data.log.length;
  }

  async save(milestones: readonly Milestone[], closing: boolean): Promise<void> {
    const { database, run } = this;
    this.#linkLog();
    for (const milestone of milestones) this.#record(milestone);
    this.#open = !closing;
    if (closing) {
      this.#append(linkAfter(run.data.id, this.#digest));
      if (run.data.log.length > 0 || run.outcome) this.#record();
    }
    const { links, results } = await database.transaction('rw', TABLES, ({ idbtrans }) =>
      this.#commit(idbtrans),
    );
    for (const link of links) this.#links.delete(link);
    const added = results.filter((result) => this.#results.delete(result));
    if (added.length > 0) database.announce({ results: added });
  }

  /** Whether another tab has taken this run further, or erased it. */
  async isOvertaken(): Promise<boolean> {
    const { id } = this.run.data;
    const digest = this.#digest;
    if (this.#links.size > 0) return false;
    if (await this.database.erasures.get(id)) return true;
    const keys = await this.database.heads.where({ id }).primaryKeys();
    return keys.length > 0 && keys.every((key) => key[1] !== digest);
  }

  /** Dexie calls this a little after `save`, so it takes the run as it now stands. That spares a copy of the state. */
  #commit(transaction: IDBTransaction): { links: Link[]; results: Result[] } {
    this.#linkLog();
    const { database } = this;
    const head = this.#head();
    const links = [...this.#links];
    const results = [...this.#results];
    // Dexie's own writes may be queued, and a commit must come after every one of them.
    for (const link of links) {
      transaction.objectStore('links').put(link);
      transaction.objectStore('heads').delete([head.id, link.parent]);
    }
    for (const result of results) transaction.objectStore('results').put(result);
    transaction.objectStore('heads').put(head);
    database.track(
      transaction,
      'links',
      links.map(({ run, digest }) => [run, digest]),
    );
    database.track(
      transaction,
      'results',
      results.map(({ id }) => id),
    );
    database.track(transaction, 'heads', [[head.id, head.digest]]);
    transaction.commit();
    return { links, results };
  }

  #linkLog(): void {
    const { id, log } = this.run.data;
    while (this.#linked < log.length) this.#append(linkAfter(id, this.#digest, log[this.#linked++]));
  }

  #append(link: Link): void {
    this.#links.add(link);
    this.#digest = link.digest;
  }

  #head(): RunHead {
    const open = this.#open;
    const { log: _log, state, ...summary } = snapshotOf(this.run);
    const { setup } = summary.origin;
    const slot = slotOf(summary.game, setup);
    return {
      ...summary,
      digest: this.#digest,
      report: this.run.report(),
      ranked: this.run.ranked,
      open,
      order: ++this.database.clock,
      slot,
      ...(open && { openSlot: slot, state }),
      ...(isOrdinary(setup) && { track: trackOf(summary.game, setup.mode) }),
    };
  }

  #record(milestone?: Milestone): void {
    this.#results.add(resultOf(this.run, this.#digest, Date.now(), milestone));
  }
}
