import { type Archive, fullArchive } from '../archive.ts';
import { chunksOf, getOrCreate } from '../collections.ts';
import { mergeArchives } from '../merge.ts';
import {
  linkDigest,
  type OldHead,
  type OldLink,
  type OldPurchase,
  type OldResult,
  type OldTable,
} from './records.ts';
import { type OldRun, resumeSettingsOf, upgradePurchase, upgradeRun } from './upgrade.ts';

interface PendingRun extends OldRun {
  /** How many links the file has for it. */
  expected: number;
}

const RUNS_A_BATCH = 250;

/**
 * A backup of version 1 is nearly all links. The first pass notes the other records and counts the links;
 * the second holds a run's links only until the last has come.
 */
export class OldBackup {
  /** How many of the runs so far lack part of their log. */
  gaps = 0;
  readonly #runs = new Map<string, PendingRun>();
  readonly #purchases: OldPurchase[] = [];
  readonly #heads: OldHead[] = [];
  readonly #upgraded: Archive[] = [];

  /** `row` has passed its schema. Returns false for a link that does not fit its digest. */
  note(table: OldTable, row: unknown): boolean {
    if (table === 'links') {
      const { run, digest, parent, entry } = row as OldLink;
      this.#run(run).expected++;
      return digest === linkDigest(parent, entry);
    }
    if (table === 'purchases') this.#purchases.push(row as OldPurchase);
    else if (table === 'results') this.#run((row as OldResult).run).results.push(row as OldResult);
    else {
      this.#heads.push(row as OldHead);
      this.#run((row as OldHead).id).heads.push(row as OldHead);
    }
    return true;
  }

  addLink(link: OldLink): void {
    const run = this.#run(link.run);
    if (run.links.push(link) < run.expected) return;
    this.#upgraded.push(this.#upgrade(run));
    this.#runs.delete(link.run);
  }

  /** The runs whose links have all come, once there are enough to be worth a transaction. */
  *takeUpgraded(): Generator<Archive> {
    if (this.#upgraded.length >= RUNS_A_BATCH) yield mergeArchives(...this.#upgraded.splice(0));
  }

  *takeRest(rowsABatch: number): Generator<Archive> {
    const rest = [...this.#upgraded, ...[...this.#runs.values()].map((run) => this.#upgrade(run))];
    for (const runs of chunksOf(rest, RUNS_A_BATCH)) yield mergeArchives(...runs);
    yield fullArchive({ settings: resumeSettingsOf(this.#heads) });
    for (const purchases of chunksOf(this.#purchases, rowsABatch))
      yield fullArchive({ payments: purchases.map(upgradePurchase) });
  }

  #upgrade(run: OldRun): Archive {
    return upgradeRun(run, () => this.gaps++);
  }

  #run(id: string): PendingRun {
    return getOrCreate(this.#runs, id, () => ({ heads: [], results: [], links: [], expected: 0 }));
  }
}
