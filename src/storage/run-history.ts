import { DAILY_PREFIX } from '../core/setup.ts';
import { canRead } from '../progress/archive.ts';
import { blocksIn, chainTo } from '../progress/copies.ts';
import type { Day } from '../progress/days.ts';
import type { GameManifest } from '../progress/game-manifest.ts';
import { recordsByRun } from '../progress/merge.ts';
import type { Result } from '../progress/records.ts';
import { hasIntactReplay, replaySoFar, unpackReplay } from '../progress/replays.ts';
import { countsAsDaily, dailyRecordOf } from '../progress/stats/daily-record.ts';
import type { DailyRecord } from '../progress/stats/types.ts';
import { type Database, databaseNamed } from './database.ts';
import { readKeys, readRunsAtomically } from './reading.ts';
import { resultsAt, unindexed, variantOf } from './result-index.ts';
import { upgradeRun } from './upgrade.ts';

/** Looks up single runs and days under one storage name. */
export class RunHistory {
  readonly #database: Database;

  constructor(name = 'default') {
    this.#database = databaseNamed(name);
  }

  /** Those of `ids` that are stored and can be read. */
  async results(ids: string[]): Promise<Result[]> {
    return (await readKeys(this.#database, 'runs', ids)).filter((result) => canRead('runs', result));
  }

  /** By tag, for each game whose daily of that day has been tried. */
  async dailiesOn(manifests: readonly GameManifest[], day: Day): Promise<Map<string, DailyRecord>> {
    const variant = variantOf({ seed: DAILY_PREFIX + day });
    const records = manifests.map(async (manifest) => {
      const results = await resultsAt(this.#database.runs, [manifest.tag, variant]).toArray();
      const record = dailyRecordOf(results.map(unindexed).filter(countsAsDaily));
      return record ? [[manifest.tag, record] as const] : [];
    });
    return new Map((await Promise.all(records)).flat());
  }

  /** A stored run as `replay()` would give it, or undefined if none is stored whole. Of copies that diverged, it takes the one that scored most. */
  async replayOf(run: string): Promise<string | undefined> {
    const database = this.#database;
    await upgradeRun(database, run);
    const stored = await readRunsAtomically(database, [run]);
    const closed = stored.runs.filter((result) => canRead('runs', result) && hasIntactReplay(result));
    const copies = recordsByRun(stored).get(run);
    const open = (copies?.saves ?? []).flatMap((save) => {
      const blocks = chainTo(save.base, blocksIn(copies!));
      return blocks ? { score: save.report.score, read: () => replaySoFar(save, blocks) } : [];
    });
    const [best] = [
      ...closed.map((result) => ({ score: result.report.score, read: () => unpackReplay(result) })),
      ...open,
    ].toSorted((a, b) => b.score - a.score);
    return best && JSON.stringify(best.read());
  }
}
