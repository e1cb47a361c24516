import type { Milestone } from '../core/game.ts';
import type { Run } from '../core/run.ts';
import { isOrdinary } from '../core/setup.ts';
import { snapshotOf } from '../core/writers.ts';
import { type Link, linkAfter, type Result, type RunHead, slotOf, trackOf } from '../progress/records.ts';
import { resultOf } from '../progress/results.ts';
import type { Database } from './database.ts';

/**
 * Saves one run as it goes. A save reads nothing and commits at once, so the browser finishes it
 * even if the tab closes in the next instant. It writes only what is new, whatever the log's length.
 */
export class Journal {
  #digest: string;
  #linked: number;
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
    const { id, log } = this.run.data;
    while (this.#linked < log.length) this.#append(linkAfter(id, this.#digest, log[this.#linked++]));
    for (const milestone of milestones) this.#record(milestone);
    if (closing) {
      this.#append(linkAfter(id, this.#digest));
      if (log.length > 0 || this.run.outcome) this.#record();
    }

    const { database } = this;
    const head = this.#head(!closing);
    const links = [...this.#links];
    const results = [...this.#results];
    await database.transaction('rw', ['heads', 'links', 'results', 'outbox'], ({ idbtrans }) => {
      // Dexie's own writes may be queued, and a commit must come after every one of them.
      for (const link of links) {
        idbtrans.objectStore('links').put(link);
        idbtrans.objectStore('heads').delete([id, link.parent]);
      }
      for (const result of results) idbtrans.objectStore('results').put(result);
      idbtrans.objectStore('heads').put(head);
      database.track(
        idbtrans,
        'links',
        links.map(({ digest }) => [id, digest]),
      );
      database.track(
        idbtrans,
        'results',
        results.map((result) => result.id),
      );
      database.track(idbtrans, 'heads', [[id, head.digest]]);
      idbtrans.commit();
    });
    for (const link of links) this.#links.delete(link);
    for (const result of results) this.#results.delete(result);
    if (results.length > 0) database.announce({ results });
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

  #append(link: Link): void {
    this.#links.add(link);
    this.#digest = link.digest;
  }

  #head(open: boolean): RunHead {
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
      // Dexie writes a little later, by when the state may have moved on.
      ...(open && { openSlot: slot, state: structuredClone(state) }),
      ...(isOrdinary(setup) && { track: trackOf(summary.game, setup.mode) }),
    };
  }

  #record(milestone?: Milestone): void {
    this.#results.add(resultOf(this.run, this.#digest, Date.now(), milestone));
  }
}
