import { snapshotOf } from '../core/formats.ts';
import type { Milestone } from '../core/game.ts';
import type { Report, Run } from '../core/run.ts';
import type { Archive } from '../progress/archive.ts';
import { blocksIn, chainTo } from '../progress/copies.ts';
import { LogWriter } from '../progress/log.ts';
import { mergeArchives } from '../progress/merge.ts';
import {
  type Block,
  type Erasable,
  generationOf,
  RECORD_FORMAT,
  type Result,
  type SavedGame,
  slotOf,
} from '../progress/records.ts';
import { closedResult, lastRankedResult, milestoneResult, replacing } from '../progress/results.ts';
import type { Database } from './database.ts';
import { emptyInbox } from './merging.ts';
import { readRunsAtomically } from './reading.ts';

/** The records that a run was resumed from. */
export interface StoredRun {
  save: SavedGame;
  blocks: Block[];
  /** The run's interim results so far. */
  interims: Result[];
}

/** What one transaction wrote. */
interface Written {
  blocks: number;
  results: Result[];
  digest: string;
}

/**
 * Saves one run as it goes. A save reads nothing and commits at once, so the browser finishes it
 * even if the tab closes in the next instant. It writes only what is new, whatever the log's length.
 */
export class RunWriter {
  readonly #log: LogWriter;
  readonly #interims: Result[];
  #generation: number;
  #closed = false;
  /** The run's last report while it was ranked, until that is stored as a result. */
  #rankedReport: Report | undefined;
  #keptRanked = false;

  // These change only when a write has committed, so a failed one leaves no gap.
  #storedBlocks: number;
  readonly #unstoredResults = new Set<Result>();
  /** The digests under which this copy may be stored. */
  readonly #digests = new Set<string>();
  #isStored: boolean;
  /** Whether it has written results to the inbox that are yet to be merged. */
  #isInInbox = false;

  constructor(
    private readonly database: Database,
    private readonly run: Run,
    stored?: StoredRun,
  ) {
    this.#log = new LogWriter(run.data.id, stored?.blocks);
    this.#interims = stored?.interims ?? [];
    this.#generation = generationOf(stored?.save ?? {});
    this.#storedBlocks = stored?.blocks.length ?? 0;
    this.#isStored = !!stored;
    if (stored) this.#digests.add(stored.save.digest);
    // New rules unrank a run as it resumes.
    if (stored?.save.ranked && !run.ranked) this.#rankedReport = stored.save.report;
  }

  /** Takes note of what the run has earned. `save` then stores it. */
  record(milestones: readonly Milestone[], closing: boolean): void {
    const { run } = this;
    const { digest } = this.#log.follow(run.data.log);
    const date = Date.now();
    const interims = milestones.map((milestone) => milestoneResult(run, digest, date, milestone));
    const report = this.#rankedReport ?? run.lastRankedReport;
    if (report?.score && !this.#keptRanked) interims.push(lastRankedResult(run, digest, date, report));
    this.#keptRanked ||= !!report;
    this.#interims.push(...interims);
    const closed =
      closing && !this.#closed ? [replacing(closedResult(run, this.#log, date), this.#interims)] : [];
    for (const result of [...interims, ...closed]) this.#unstoredResults.add(result);
    this.#closed ||= closing;
    this.#isStored = false;
  }

  /** Rejects if the first try fails, and is then tried again. */
  save(): Promise<void> {
    return this.database.writes.write(this, this.#write.bind(this), () => this.#unstored());
  }

  async #write(): Promise<void> {
    const { database } = this;
    const tables = ['saves', 'blocks', 'inbox', 'queue'];
    const written = await database.transaction('rw', tables, ({ idbtrans }) => this.#commit(idbtrans));
    this.#storedBlocks = Math.max(this.#storedBlocks, written.blocks);
    this.#isStored = written.digest === this.#log.digest;
    for (const digest of this.#digests) {
      if (digest === written.digest) break;
      this.#digests.delete(digest);
    }
    for (const result of written.results) this.#unstoredResults.delete(result);
    this.#isInInbox ||= written.results.length > 0;
    if (!this.#isInInbox) return;
    await emptyInbox(database);
    this.#isInInbox = false;
  }

  /** Whether another tab or device has taken this run further, closed it or erased it. */
  async isOvertaken(): Promise<boolean> {
    const { database, run } = this;
    if (!this.#isStored) return false;
    const { digest } = this.#log;
    const merged = mergeArchives(await readRunsAtomically(database, [run.data.id]));
    const own = merged.saves.find((save) => save.digest === digest);
    // If it was restored after a deletion, later writes need the same generation.
    if (own) this.#generation = generationOf(own);
    const [deletion] = merged.deletions;
    // A move came just after a deletion had erased the log, which only this page still has.
    if (own && deletion && !chainTo(own.base, blocksIn(merged))) {
      this.#generation = deletion.generation + 1;
      this.#storedBlocks = 0;
      await this.save();
    }
    return !own && this.#isStored && digest === this.#log.digest;
  }

  /** Dexie calls this a little after `write`, and it stores the run as it is by then, which avoids copying the state. */
  #commit(transaction: IDBTransaction): Written {
    const { database, run } = this;
    const { id } = run.data;
    const { runs, blocks: fresh, saves } = this.#unstored();
    const { blocks, digest } = this.#log;
    const results = [...this.#unstoredResults];
    // Dexie's own writes may be queued, and a commit must come after every one of them.
    for (const result of runs) transaction.objectStore('inbox').add(result);
    for (const save of saves) {
      for (const block of fresh) transaction.objectStore('blocks').put(block);
      transaction.objectStore('saves').put(save);
      const keys = fresh.map((block) => [id, block.digest]);
      database.queueForSync(transaction, 'blocks', keys);
      database.queueForSync(transaction, 'saves', [[id, digest]]);
    }
    // Last, because as a page unloads WebKit can commit a transaction's first requests without the rest.
    for (const earlier of this.#digests)
      if (earlier !== digest || this.#closed) transaction.objectStore('saves').delete([id, earlier]);
    this.#digests.add(digest);
    transaction.commit();
    return { blocks: blocks.length, results, digest };
  }

  /** The records that a write would store now. */
  #unstored(): Pick<Archive, 'runs' | 'blocks' | 'saves'> {
    const { blocks } = this.#log.follow(this.run.data.log);
    const withGeneration = <Row extends Erasable>(row: Row): Row =>
      this.#generation ? { ...row, generation: this.#generation } : row;
    return {
      runs: [...this.#unstoredResults].map(withGeneration),
      blocks: this.#closed ? [] : blocks.slice(this.#storedBlocks).map(withGeneration),
      saves: this.#closed ? [] : [withGeneration(this.#savedGame())],
    };
  }

  #savedGame(): SavedGame {
    const { run } = this;
    const { log: _log, ...snapshot } = snapshotOf(run);
    const { digest, base, tail } = this.#log;
    return {
      ...snapshot,
      format: RECORD_FORMAT,
      digest,
      base,
      tail,
      report: run.report(),
      ranked: run.ranked,
      order: ++this.database.clock,
      slot: slotOf(snapshot.game, snapshot.origin.setup),
    };
  }
}
