import * as v from 'valibot';
import { admit, admitJson, GameError } from '../core/errors.ts';
import { whole } from '../core/schemas.ts';
import { type Archive, archiveOf, envelopeOf, TABLE_NAMES, type TableName } from './archive.ts';

const KIND = 'pocket-arcade-backup';
const VERSION = 1;
const DAMAGED = 'This backup is damaged';
const LARGEST_MEGABYTES = 200;

function refuse(message: string): never {
  throw new GameError('damaged-save', message);
}

export function requireSize(bytes: number): void {
  const megabytes = Math.ceil(bytes / 1_000_000);
  if (megabytes <= LARGEST_MEGABYTES) return;
  refuse(`This file is too large: it has ${megabytes} MB, and a backup has at most ${LARGEST_MEGABYTES} MB.`);
}

/** One record a line. Damaged records are left out, since they would spoil the whole file. */
export function writeBackup(archive: Archive): string {
  const tables = TABLE_NAMES.map((table) => {
    const envelope = envelopeOf(table);
    const rows: readonly unknown[] = archive[table];
    const lines = rows.filter((row) => v.is(envelope, row)).map((row) => `\n${JSON.stringify(row)}`);
    return `,\n"${table}":[${lines.join()}]`;
  });
  return `{"kind":"${KIND}","format":${VERSION}${tables.join('')}}\n`;
}

/** Throws an error that names the cause if the file is wrong, damaged, newer or too large. */
export async function readBackup(file: Blob): Promise<Archive> {
  requireSize(file.size);
  const text = (await file.text()).trim();
  const wrong = 'This file is not a Pocket Arcade backup.';
  if (text === '') refuse('This file is empty.');
  if (text.includes('\0')) refuse(`${wrong} A backup is text, saved as UTF-8.`);
  if (!text.includes(KIND)) refuse(wrong);
  const data = admitJson(text, 'damaged-save', DAMAGED);
  if (!v.is(v.object({ kind: v.literal(KIND) }), data)) refuse(wrong);
  if (admit(v.object({ format: whole(1) }), data, 'damaged-save', DAMAGED).format > VERSION) {
    refuse('This backup comes from a newer version of Pocket Arcade. Update the app, then try again.');
  }
  const tables = Object.fromEntries(TABLE_NAMES.map((table) => [table, v.array(envelopeOf(table))]));
  admit(v.object(tables), data, 'damaged-save', DAMAGED);
  return archiveOf(<Name extends TableName>(table: Name) => (data as unknown as Archive)[table]);
}
