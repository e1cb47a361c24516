// Reads the tables of version 1 as today's records, and writes nothing.
import { Dexie, type IndexableType, type Table } from 'dexie';
import { type Archive, concatArchives } from '../progress/archive.ts';
import { unique } from '../progress/collections.ts';
import { mergeArchives } from '../progress/merge.ts';
import { type OldHead, type OldRows, type OldTable, validOldRows } from '../progress/version-1/records.ts';
import {
  currentRunId,
  lastInEachMode,
  type PlayedSetup,
  resumeSettingsOf,
  scoreOf,
  upgradeHead,
  upgradePurchase,
  upgradeResults,
} from '../progress/version-1/upgrade.ts';
import type { Database } from './database.ts';
import { pageAfter, readRuns } from './reading.ts';

export const HEADS_A_STEP = 20;

export const oldTable = <Name extends OldTable>(
  database: Database,
  name: Name,
): Table<OldRows[Name], IndexableType> => database.table(name);

export async function oldResultsOf(database: Database, run: string): Promise<OldRows['results'][]> {
  return validOldRows(
    'results',
    await oldTable(database, 'results').where('id').startsWith(`${run}/`).toArray(),
  );
}

export interface ConvertedRun {
  records: Partial<Archive>[];
  /** The old rows that `records` hold in full. */
  results: OldRows['results'][];
  heads: OldHead[];
  /** Whether those are all of the run's heads. */
  isWhole: boolean;
}

/** Call it in a transaction. */
export async function convertRun(database: Database, run: string): Promise<ConvertedRun> {
  const [copies, links, results, stored] = await Dexie.Promise.all([
    oldTable(database, 'heads').where({ id: run }).toArray(),
    oldTable(database, 'links').where({ run }).toArray(),
    oldResultsOf(database, run),
    readRuns(database, [currentRunId(run)]),
  ]);
  const runs = upgradeResults(results);
  const known = { ...stored, runs: [...stored.runs, ...runs] };
  const validLinks = validOldRows('links', links);
  const parts = validOldRows('heads', copies).map((head) => ({
    head,
    whole: upgradeHead(head, validLinks, known),
  }));
  const heads = parts.filter(({ whole }) => whole).map(({ head }) => head);
  const records = [{ runs }, ...parts.map(({ head, whole }) => whole ?? scoreOf(head))];
  return { records, results, heads, isWhole: heads.length === copies.length };
}

/** It holds the logs of a few runs at a time. What an upgrade takes meanwhile is in today's tables by the end. */
export async function readOldTables(database: Database): Promise<Archive> {
  const parts: Partial<Archive>[] = [
    { runs: upgradeResults(validOldRows('results', await oldTable(database, 'results').toArray())) },
    {
      payments: validOldRows('purchases', await oldTable(database, 'purchases').toArray()).map(
        upgradePurchase,
      ),
    },
  ];
  let played: PlayedSetup[] = [];
  for (let after: IndexableType | undefined, more = true; more;) {
    await database.transaction('r', database.tables, async () => {
      const page = pageAfter(oldTable(database, 'heads'), after, HEADS_A_STEP);
      const [keys, heads] = [await page.primaryKeys(), validOldRows('heads', await page.toArray())];
      const runs = unique(heads.map(({ id }) => id));
      for (const { records } of await Dexie.Promise.all(runs.map((run) => convertRun(database, run))))
        parts.push(...records);
      played = lastInEachMode([...played, ...heads]);
      [after, more] = [keys.at(-1), keys.length === HEADS_A_STEP];
    });
  }
  // A resume setting that is stored came from a later run than any that is left.
  const settings = resumeSettingsOf(played);
  const stored = await database.settings.bulkGet(settings.map(({ scope, key }) => [scope, key]));
  parts.push({ settings: settings.filter((_, i) => !stored[i]) });
  return mergeArchives(concatArchives(parts));
}
