import {
  type Archive,
  archiveOf,
  canRead,
  type RecordTypes,
  runOfRecord,
  runsIn,
  type TableName,
} from './archive.ts';
import {
  type Deletion,
  type Erasable,
  generationOf,
  idsIn,
  nameOf,
  type Payment,
  RECORD_FORMAT,
  type Result,
  type SavedGame,
} from './records.ts';

/** A deletion for each run in `seen`, which erases those records but no later play of that run. */
export function deletionsOf(seen: Archive, account: string): Deletion[] {
  const deletions = new Map(
    runsIn({ ...seen, deletions: [] }).map((run): [string, Deletion] => [
      run,
      { format: RECORD_FORMAT, run, account, generation: 0, names: [], moves: 0, score: 0 },
    ]),
  );
  const note = <Name extends TableName>(table: Name, row: RecordTypes[Name] & Erasable): Deletion => {
    const deletion = deletions.get(runOfRecord(table, row)!)!;
    if (!canRead(table, row)) return deletion;
    const { report, replaces = [] } = row as Partial<Result>;
    deletion.generation = Math.max(deletion.generation, generationOf(row));
    deletion.moves = Math.max(deletion.moves, report?.moves ?? 0);
    deletion.score = Math.max(deletion.score, report?.score ?? 0);
    for (const name of replaces) deletion.names.push(name);
    return deletion;
  };
  for (const result of seen.runs) note('runs', result).names.push(nameOf(result));
  for (const payment of seen.payments) note('payments', payment).names.push(nameOf(payment));
  for (const block of seen.blocks) note('blocks', block);
  for (const save of seen.saves) note('saves', save);
  for (const { names } of deletions.values()) names.sort();
  return [...deletions.values()];
}

/** Decides which records some deletions erase. */
export class DeletionFilter {
  readonly #byRun: Map<string, Deletion>;
  readonly #ids: Set<string>;

  constructor(deletions: readonly Deletion[]) {
    const readable = deletions.filter((deletion) => canRead('deletions', deletion));
    this.#byRun = new Map(readable.map((deletion) => [deletion.run, deletion]));
    this.#ids = new Set(readable.flatMap(({ run, names }) => idsIn(run, names)));
  }

  /** The deletion of a record's run, unless the record is of a later generation. */
  #deletionCovering<Name extends TableName>(table: Name, row: RecordTypes[Name]): Deletion | undefined {
    const deletion = this.#byRun.get(runOfRecord(table, row)!);
    if (!deletion || table === 'deletions') return undefined;
    return generationOf(row as Erasable) <= deletion.generation ? deletion : undefined;
  }

  erases<Name extends TableName>(table: Name, row: RecordTypes[Name]): boolean {
    const deletion = this.#deletionCovering(table, row);
    if (!deletion || table === 'blocks') return !!deletion;
    if (table !== 'saves') return this.#ids.has((row as Result | Payment).id);
    const { report } = row as Partial<SavedGame>;
    return !(report && (report.moves > deletion.moves || report.score > deletion.score));
  }

  /** The records of `archive` that are not erased. */
  survivors(archive: Archive): Archive {
    if (this.#byRun.size === 0) return archive;
    return archiveOf((table) => archive[table].filter((row) => !this.erases(table, row)));
  }

  /** Copies of the erased records of `archive`, in the generation after their deletion's. Every device makes the same copies. */
  undelete(archive: Archive): Archive {
    return archiveOf((table) =>
      archive[table].flatMap((row) => {
        const deletion = this.#deletionCovering(table, row);
        const named = table === 'runs' || table === 'payments';
        if (!deletion || (named && !this.erases(table, row))) return [];
        return [{ ...row, generation: deletion.generation + 1 }];
      }),
    );
  }
}
