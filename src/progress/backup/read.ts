import * as v from 'valibot';
import type { Message } from '../../core/catalogue.ts';
import { type Schema, wholeNumber } from '../../core/schemas.ts';
import { type Archive, INCOMING_SCHEMAS, isIntact, type RecordTypes, type TableName } from '../archive.ts';
import { chunksOf } from '../collections.ts';
import { backupErrors } from '../messages/backup.ts';
import { OldBackup } from '../version-1/backup.ts';
import { isOldTable, oldSchemaOf } from '../version-1/records.ts';
import { BACKUP_TABLES, KIND, refuse, requireSize, VERSION } from './format.ts';
import { type BackupPart, partsOf } from './parse.ts';

const TABLES_BY_VERSION = [['heads', 'links', 'purchases', 'results', 'levels', 'settings'], BACKUP_TABLES];
const ROWS_A_BATCH = 500;

const isTable = (field: string): field is TableName => BACKUP_TABLES.includes(field as TableName);

function faultIn(schema: Schema<unknown>, part: BackupPart, isLogIntact: () => boolean): Message | undefined {
  const issue = v.safeParse(schema, part.value, { abortEarly: true }).issues?.[0];
  if (!issue) return isLogIntact() ? undefined : backupErrors.logChanged;
  const [record, path] = [{ number: part.index! + 1, table: part.field }, v.getDotPath(issue)];
  return path ? backupErrors.badField({ ...record, field: path }) : backupErrors.badRecord(record);
}

/** The first pass, which validates the whole file. For a backup of version 1, returns what the second pass needs. */
async function check(file: Blob, onProgress: (share: number) => void): Promise<OldBackup | undefined> {
  const fields = new Map<string, unknown>();
  const old = new OldBackup();
  // Not thrown at once: the kind and version may come last, and a wrong one is the better explanation.
  let fault: Message | undefined;
  const isOurs = (): boolean => fields.get('kind') === KIND;
  const isNewer = (): boolean => Number(fields.get('format')) > VERSION;
  for await (const { parts, share } of partsOf(file)) {
    for (const part of parts) {
      const { field, index, value } = part;
      if (index === undefined) fields.set(field, value);
      else if (isOldTable(field)) fault ??= faultIn(oldSchemaOf(field), part, () => old.note(field, value));
      else if (isTable(field))
        fault ??= faultIn(INCOMING_SCHEMAS[field], part, () => isIntact(field, value as never));
    }
    if (isOurs() && fields.has('format') && (fault || isNewer())) break;
    onProgress(share);
  }
  const format = fields.get('format');
  if (!isOurs()) refuse(backupErrors.notABackup);
  if (!v.is(wholeNumber(1), format)) refuse(backupErrors.noVersion);
  if (isNewer()) refuse(backupErrors.tooNew);
  if (fault) refuse(fault);
  const tables = TABLES_BY_VERSION[(format as number) - 1];
  const missing = tables.find((table) => !Array.isArray(fields.get(table)));
  if (missing) refuse(backupErrors.missingTable({ table: missing }));
  return format === 1 ? old : undefined;
}

/**
 * A backup's records, a batch at a time. It checks the whole file first, and throws an error that names the cause
 * if that is wrong, damaged, newer or too large. Payments come last, so that coins are earned before they are spent.
 * `onGaps` is told how many runs of version 1 lack part of their log.
 */
export async function* readBackup(
  file: Blob,
  onProgress: (share: number) => void,
  onGaps?: (runs: number) => void,
): AsyncGenerator<Partial<Archive>> {
  requireSize(file.size);
  const checking = 0.25;
  const old = await check(file, (share) => onProgress(share * checking));
  const last: { [Name in TableName]?: RecordTypes[Name][] } = { levels: [], settings: [], payments: [] };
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
