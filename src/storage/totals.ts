// The stored running totals. They are a copy of what the records imply, so they can be thrown away at any time.
import { isNewer } from '../progress/archive.ts';
import { unique } from '../progress/collections.ts';
import type { GameManifest } from '../progress/game-manifest.ts';
import { digestOf, type Payment, type Result, withoutReplay } from '../progress/records.ts';
import { addPlayedResult } from '../progress/stats/gains.ts';
import {
  addPayment,
  addResult,
  type ArcadeTally,
  countable,
  emptyTally,
  type GameTally,
  type GroupBests,
  groupOf,
  type Tally,
} from '../progress/stats/tally.ts';
import { type Database, MAIN_TOTALS, randomId, type Uncounted } from './database.ts';
import { discardTotals } from './merging.ts';
import { batchesOf } from './reading.ts';
import { indexNewlyReadable } from './result-index.ts';

/** Raise it when a tally's shape changes, or what a measure reads. */
const TALLY_VERSION = 5;
const ENTRIES_A_READ = 2;
const ARCADE = 'arcade';

interface HeaderRow {
  /** A digest of the manifests that the totals were worked out for. */
  fingerprint: string;
  /** It changes with each write, so a page can tell whether what it holds is current. */
  revision: string;
  /** False while a page works the totals out anew. From then on, new records are listed as uncounted. */
  isComplete: boolean;
}

const fingerprintOf = (manifests: readonly GameManifest[]): string =>
  digestOf(
    JSON.stringify([
      TALLY_VERSION,
      manifests.map(({ tag, modes, metrics, movesLabel, ranking, achievements }) => [
        [tag, Object.keys(modes), metrics, movesLabel, ranking],
        achievements.map(({ id, goal }) => [id, goal]),
      ]),
    ]),
  );

/** One page's working copy of the totals. */
export class Totals {
  /** How many records it has added since it was last stored. */
  unstored = 0;
  /** The missions' steps that it has counted, and that are not records yet. */
  steps: Payment[] = [];
  #lastSequence = 0;
  readonly #changedKeys = new Set<string>();
  /** While it has never been stored: the records that it has read, which may be listed as uncounted too. */
  #scanned?: Set<string>;
  /** Where nothing can be written, the totals are still worked out, and only not kept. */
  #writeFault: unknown;

  private constructor(
    private readonly database: Database,
    private readonly manifests: readonly GameManifest[],
    readonly tally: Tally,
    private header: HeaderRow,
  ) {}

  /** `held` if that is still current, or else the stored totals, or else new ones from every record. */
  static async open(database: Database, manifests: readonly GameManifest[], held?: Totals): Promise<Totals> {
    const fingerprint = fingerprintOf(manifests);
    const stored = await database.transaction('r', database.totals, async () => {
      const header = await readHeader(database);
      if (held && held.header.revision === header?.revision) return held;
      if (header?.fingerprint !== fingerprint || !header.isComplete) return undefined;
      const arcade = (await database.totals.get(ARCADE))!.value as ArcadeTally;
      const rows = await database.totals.where('key').startsWith('games/').toArray();
      const games = new Map(rows.map(({ key, value }) => [key.slice('games/'.length), value as GameTally]));
      return new Totals(database, manifests, { arcade, games, highs: new Map() }, header);
    });
    if (stored) return stored;
    const totals = new Totals(database, manifests, emptyTally(), {
      fingerprint,
      revision: '',
      isComplete: false,
    });
    try {
      totals.header = await beginRecount(database, fingerprint);
    } catch (error) {
      totals.#writeFault = error;
    }
    await totals.#scan();
    return totals;
  }

  /** Adds the records that are listed as uncounted. */
  async catchUp(): Promise<void> {
    const { uncounted } = this.database;
    for (let entries: Uncounted[] | undefined; !entries || entries.length === ENTRIES_A_READ;) {
      entries = await uncounted.where('sequence').above(this.#lastSequence).limit(ENTRIES_A_READ).toArray();
      for (const entry of entries) await this.#add(entry);
      this.#lastSequence = entries.at(-1)?.sequence ?? this.#lastSequence;
    }
  }

  get isStored(): boolean {
    return this.unstored === 0 && !this.#scanned;
  }

  /** Whether no other page has stored or discarded totals since these were read. Rejects if these cannot be kept. */
  async isCurrent(): Promise<boolean> {
    if (this.#writeFault) throw this.#writeFault;
    return (await readHeader(this.database))?.revision === this.header.revision;
  }

  /** Call it in a transaction that has found them current. If that fails, these totals must not be used again. */
  async store(): Promise<void> {
    const { database, tally } = this;
    const rows = [
      { key: ARCADE, value: tally.arcade },
      ...[...tally.games].map(([tag, value]) => ({ key: `games/${tag}`, value })),
      ...[...tally.highs].map(([group, value]) => ({ key: `highs/${group}`, value })),
    ].filter(({ key }) => this.#changedKeys.has(key));
    this.header = { ...this.header, revision: randomId(), isComplete: true };
    await database.totals.bulkPut([...rows, { key: MAIN_TOTALS, value: this.header }]);
    await database.uncounted.where('sequence').belowOrEqual(this.#lastSequence).delete();
    this.#changedKeys.clear();
    this.#scanned = undefined;
    this.unstored = 0;
    this.steps = [];
  }

  /** Results that were played and never counted go last, so that they meet the missions that are open. */
  async #scan(): Promise<void> {
    this.#scanned = new Set();
    this.#changedKeys.add(ARCADE);
    const playedIds = new Set<string>();
    const played = new Map<string, Result>();
    // What is listed already is in the tables, unless it has been erased since.
    let listed = (this.#lastSequence = await this.#notePlayed(playedIds, 0));
    for await (const rows of batchesOf(this.database, 'runs')) {
      // A version that reads more than the last also counts anew, so this is where it meets every result.
      await indexNewlyReadable(this.database.runs, rows).catch((error) => (this.#writeFault ??= error));
      listed = await this.#notePlayed(playedIds, listed);
      const results = rows.map(withoutReplay);
      for (const result of results) if (playedIds.has(result.id)) played.set(result.id, result);
      await this.#add({ table: 'runs', rows: results.filter(({ id }) => !played.has(id)) });
    }
    for await (const rows of batchesOf(this.database, 'payments'))
      await this.#add({ table: 'payments', rows });
    const rows = [...playedIds].flatMap((id) => played.get(id) ?? []);
    await this.#add({ table: 'runs', rows, isPlayed: true });
  }

  /** Adds the ids of the played results that are listed after the sequence number `last`. Returns the new last. */
  async #notePlayed(ids: Set<string>, last: number): Promise<number> {
    await this.database.uncounted
      .where('sequence')
      .above(last)
      .each(({ sequence, isPlayed, rows }) => {
        last = sequence!;
        if (isPlayed) for (const { id } of rows) ids.add(id);
      });
    return last;
  }

  async #add({ table, rows, isPlayed }: Uncounted): Promise<void> {
    const { tally, manifests } = this;
    const scanned = this.#scanned;
    const isNew = ({ id }: { id: string }): boolean => !scanned || (!scanned.has(id) && !!scanned.add(id));
    this.unstored += rows.length;
    // The arcade's row grows with every day played, so it is written only when it may have changed.
    if (table === 'payments' || rows.some((row) => row.day || isNewer(table, row)))
      this.#changedKeys.add(ARCADE);
    if (table === 'payments') {
      for (const payment of countable(tally, table, rows.filter(isNew))) addPayment(tally, payment);
      return;
    }
    const results = countable(tally, table, rows.filter(isNew));
    const groups = unique(results.map(groupOf));
    const missing = scanned ? [] : groups.filter((group) => !tally.highs.has(group));
    const found =
      missing.length > 0 ? await this.database.totals.bulkGet(missing.map((group) => `highs/${group}`)) : [];
    for (const [index, row] of found.entries())
      if (row) tally.highs.set(missing[index], row.value as GroupBests);
    for (const result of results) {
      if (isPlayed) this.steps.push(...addPlayedResult(tally, manifests, result));
      else addResult(tally, manifests, result);
    }
    if (this.steps.length > 0) this.#changedKeys.add(ARCADE);
    for (const group of groups) this.#changedKeys.add(`highs/${group}`);
    for (const { game } of results) this.#changedKeys.add(`games/${game}`);
  }
}

const readHeader = async (database: Database): Promise<HeaderRow | undefined> =>
  (await database.totals.get(MAIN_TOTALS))?.value as HeaderRow | undefined;

/** Pages that begin at once share a revision, so the first to finish wins and the others use its totals. */
const beginRecount = (database: Database, fingerprint: string): Promise<HeaderRow> =>
  database.transaction('rw', database.totals, async () => {
    const begun = await readHeader(database);
    if (begun?.fingerprint === fingerprint && !begun.isComplete) return begun;
    await discardTotals(database);
    const header = { fingerprint, revision: randomId(), isComplete: false };
    await database.totals.put({ key: MAIN_TOTALS, value: header });
    return header;
  });
