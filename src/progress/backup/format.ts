import * as v from 'valibot';
import type { Message } from '../../core/catalogue.ts';
import { GameError } from '../../core/errors.ts';
import { INCOMING_SCHEMAS, isIntact, type RowsOf, TABLE_NAMES, type TableName } from '../archive.ts';
import { backupErrors } from '../messages/backup.ts';
import { type Result, withoutReplay } from '../records.ts';

export const KIND = 'pocket-arcade-backup';
export const VERSION = 2;
const LARGEST_MEGABYTES = 500;

/** A deletion is for one account, so no backup holds any. */
export const BACKUP_TABLES: TableName[] = TABLE_NAMES.filter((table) => table !== 'deletions');

export function refuse(reason: Message): never {
  throw new GameError('damaged-save', reason);
}

export function requireSize(bytes: number): void {
  const megabytes = Math.ceil(bytes / 1_000_000);
  if (megabytes > LARGEST_MEGABYTES) refuse(backupErrors.tooLarge({ megabytes, limit: LARGEST_MEGABYTES }));
}

/** Leaves out what is damaged in a stored record, since an import would refuse the whole file for it. */
function undamagedPartOf(table: TableName, row: RowsOf<TableName>[number]): unknown[] {
  if (!v.is(INCOMING_SCHEMAS[table], row)) return [];
  if (isIntact(table, row)) return [row];
  return table === 'runs' ? [withoutReplay(row as Result)] : [];
}

/** Yields the text of a backup, one record a line, as `read` gives each batch. */
export async function* writeBackup(
  read: <Name extends TableName>(table: Name) => AsyncIterable<RowsOf<Name>>,
): AsyncGenerator<string> {
  yield `{"kind":"${KIND}","format":${VERSION}`;
  for (const table of BACKUP_TABLES) {
    yield `,\n"${table}":[`;
    let separator = '\n';
    for await (const rows of read(table)) {
      const lines = rows.flatMap((row) => undamagedPartOf(table, row)).map((row) => JSON.stringify(row));
      if (lines.length === 0) continue;
      yield separator + lines.join(',\n');
      separator = ',\n';
    }
    yield ']';
  }
  yield '}\n';
}
