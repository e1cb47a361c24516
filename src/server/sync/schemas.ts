import * as v from 'valibot';
import {
  type Archive,
  countRecords,
  INCOMING_SCHEMAS,
  TABLE_NAMES,
  type TableName,
} from '../../progress/archive.ts';
import { SYNC_LIMITS } from '../../progress/protocol.ts';
import { badRequest } from '../errors.ts';
import { BOOLEAN, list, NUMBER, object, STRING } from '../json-schema.ts';
import { requestErrors } from '../messages/requests.ts';

const cursor = {
  ...STRING,
  pattern: String.raw`^[\w-]{1,40}\.\d{1,15}$`,
  description: 'As the last reply gave it',
};
const records = list({ type: 'object', description: 'A record, as in a backup' });
const changes = object({}, Object.fromEntries(TABLE_NAMES.map((table) => [table, records])));

export const syncRequest = object({}, { cursor, changes, essential: list(STRING, SYNC_LIMITS.records) });

export const syncReply = object(
  { cursor, changes, more: BOOLEAN },
  { left: NUMBER, full: BOOLEAN, withheld: list(STRING), reset: BOOLEAN },
);

function requireRecord(table: TableName, row: unknown, path: string): void {
  const issue = v.safeParse(INCOMING_SCHEMAS[table], row, { abortEarly: true }).issues?.[0];
  if (issue) throw badRequest('body', [path, v.getDotPath(issue), issue.message].filter(Boolean).join(': '));
  const limit = SYNC_LIMITS.recordBytes;
  if (Buffer.byteLength(JSON.stringify(row)) > limit)
    throw badRequest('body', requestErrors.recordTooLarge({ path, limit }));
}

/** Checks each record with the app's own schema. It changes none, so fields that only a newer version knows are kept. */
export function requireRecords(sent: Partial<Archive>): void {
  // Refused and not ignored, since the device would take its records for stored.
  const unknown = Object.keys(sent).find((table) => !TABLE_NAMES.includes(table as TableName));
  if (unknown !== undefined)
    throw badRequest(
      'body',
      requestErrors.unknownTable({ table: unknown.slice(0, 40), tables: TABLE_NAMES.join(', ') }),
    );
  if (countRecords(sent) > SYNC_LIMITS.records)
    throw badRequest('body', requestErrors.tooManyRecords({ limit: SYNC_LIMITS.records }));
  for (const table of TABLE_NAMES)
    for (const [index, row] of (sent[table] ?? []).entries())
      requireRecord(table, row, `changes.${table}.${index}`);
}
