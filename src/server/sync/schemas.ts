import * as v from 'valibot';
import {
  type Archive,
  countRecords,
  INCOMING_SCHEMAS,
  TABLE_NAMES,
  type TableName,
} from '../../progress/archive.ts';
import { SYNC_LIMITS } from '../../progress/protocol.ts';
import { BOOLEAN, list, NUMBER, object, STRING } from '../json-schema.ts';
import { badRequest } from '../errors.ts';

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

function faultIn(table: TableName, row: unknown): string | undefined {
  const issue = v.safeParse(INCOMING_SCHEMAS[table], row, { abortEarly: true }).issues?.[0];
  if (issue) return [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
  const isLarge = Buffer.byteLength(JSON.stringify(row)) > SYNC_LIMITS.recordBytes;
  return isLarge ? `A record may have at most ${SYNC_LIMITS.recordBytes} bytes` : undefined;
}

/** Holds each record to the app's own schema. It changes none, so fields that only a newer version knows are kept. */
export function requireRecords(sent: Partial<Archive>): void {
  // To drop a table that another version sends would be to lose its records.
  const unknown = Object.keys(sent).find((table) => !TABLE_NAMES.includes(table as TableName));
  if (unknown !== undefined) {
    const advice =
      'The app and the server may be of different versions: reload the app, or update the server';
    throw badRequest(
      'body',
      `changes.${unknown.slice(0, 40)}: ${advice}. It takes these tables: ${TABLE_NAMES.join(', ')}`,
    );
  }
  if (countRecords(sent) > SYNC_LIMITS.records)
    throw badRequest('body', `Send at most ${SYNC_LIMITS.records} records at once`);
  for (const table of TABLE_NAMES)
    for (const [index, row] of (sent[table] ?? []).entries()) {
      const fault = faultIn(table, row);
      if (fault) throw badRequest('body', `changes.${table}.${index}: ${fault}`);
    }
}
