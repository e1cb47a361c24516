import * as v from 'valibot';
import { type Schema, wholeNumber } from '../../core/schemas.ts';
import { type Archive, ENVELOPES, isIntact, type Rows, type TableName } from '../archive.ts';
import { chunksOf } from '../group.ts';
import { OldBackup } from '../version-1/backup.ts';
import { isOldTable, OLD_SCHEMAS } from '../version-1/records.ts';
import { BACKUP_TABLES, KIND, refuse, requireSize, VERSION } from './format.ts';
import { DAMAGED, NOT_A_BACKUP, type Part, partsOf } from './parse.ts';

const LOG_WAS_CHANGED = `${DAMAGED}: the moves of a run in it have been changed since it was exported.`;
const TABLES_BY_VERSION = [[...Object.keys(OLD_SCHEMAS), 'levels', 'settings'], BACKUP_TABLES];
const ROWS_A_BATCH = 500;

const isTable = (field: string): field is TableName => BACKUP_TABLES.includes(field as TableName);

function faultIn(schema: Schema<unknown>, { field, index, value }: Part): string | undefined {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  const inner = issue && v.getDotPath(issue);
  return (
    issue &&
    `${DAMAGED}: record ${index! + 1} of its ${field} ${inner ? `has a bad “${inner}”` : 'cannot be read'}.`
  );
}

/** Reads the whole file and keeps little of it. Returns what a backup of version 1 needs kept. */
async function check(file: Blob, onProgress: (share: number) => void): Promise<OldBackup | undefined> {
  const fields = new Map<string, unknown>();
  const old = new OldBackup();
  // The file may name its kind and version last, and either explains a fault better.
  let fault: string | undefined;
  const isOurs = (): boolean => fields.get('kind') === KIND;
  const isNewer = (): boolean => Number(fields.get('format')) > VERSION;
  for await (const { parts, share } of partsOf(file)) {
    for (const part of parts) {
      const { field, index, value } = part;
      if (index === undefined) fields.set(field, value);
      else if (isOldTable(field))
        fault ??= faultIn(OLD_SCHEMAS[field], part) ?? (old.note(field, value) ? undefined : LOG_WAS_CHANGED);
      else if (isTable(field))
        fault ??=
          faultIn(ENVELOPES[field], part) ?? (isIntact(field, value as never) ? undefined : LOG_WAS_CHANGED);
    }
    if (isOurs() && fields.has('format') && (fault || isNewer())) break;
    onProgress(share);
  }
  const format = fields.get('format');
  if (!isOurs()) refuse(NOT_A_BACKUP);
  if (!v.is(wholeNumber(1), format)) refuse(`${DAMAGED}: it does not say which version wrote it.`);
  if (isNewer())
    refuse('This backup comes from a newer version of Pocket Arcade. Update the app, then try again.');
  if (fault) refuse(fault);
  const missing = TABLES_BY_VERSION[(format as number) - 1].find(
    (table) => !Array.isArray(fields.get(table)),
  );
  if (missing) refuse(`${DAMAGED}: its list of ${missing} is missing.`);
  return format === 1 ? old : undefined;
}

/**
 * A backup's records, a batch at a time. It checks the whole file first, and throws an error that names the cause
 * if that is wrong, damaged, newer or too large. Payments come last, so that coins are earned before they are spent.
 * `onGaps` hears how many runs of version 1 lack part of their log.
 */
export async function* readBackup(
  file: Blob,
  onProgress: (share: number) => void,
  onGaps?: (runs: number) => void,
): AsyncGenerator<Partial<Archive>> {
  requireSize(file.size);
  const checking = 0.25;
  const old = await check(file, (share) => onProgress(share * checking));
  const last: { [Name in TableName]?: Rows[Name][] } = { levels: [], settings: [], payments: [] };
  for await (const { parts, share } of partsOf(file)) {
    const batch: Partial<Record<TableName, unknown[]>> = {};
    for (const { field, index, value } of parts) {
      if (index === undefined) continue;
      if (isTable(field)) ((last[field] ?? (batch[field] ??= [])) as unknown[]).push(value);
      else if (field === 'links') old?.addLink(value as never);
    }
    if (old) yield* old.takeUpgraded();
    yield batch as Partial<Archive>;
    onProgress(checking + share * (1 - checking));
  }
  if (old) yield* old.takeRest(ROWS_A_BATCH);
  if (old) onGaps?.(old.gaps);
  // A level's tombstone is left out, since an import takes nothing away.
  const levels = last.levels!.filter((level) => level.content || level.format > 1);
  yield { levels, settings: last.settings };
  for (const payments of chunksOf(last.payments!, ROWS_A_BATCH)) yield { payments };
}
