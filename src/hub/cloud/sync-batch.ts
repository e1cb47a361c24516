// What goes into one sync request, and what is taken from its reply.
import * as v from 'valibot';
import {
  type Archive,
  archiveOf,
  INCOMING_SCHEMAS,
  isIntact,
  TABLE_NAMES,
  type TableName,
} from '../../progress/archive.ts';
import { SYNC_LIMITS, type SyncReply } from '../../progress/protocol.ts';
import { type Result, withoutReplay } from '../../progress/records.ts';
import type { QueueName } from '../../storage/database.ts';
import type { QueuedRecord } from '../../storage/outbox.ts';
import { accountMessages as m } from '../messages/account.ts';
import { CloudError } from './error.ts';

/** Well within the server's limits: a slow line can carry it, and a proxy's usual 1 MB limit lets it by. */
export const BATCH_LIMITS = { records: SYNC_LIMITS.records / 4, bytes: SYNC_LIMITS.bytes / 16 };
/** With no more than this waiting, a replay goes with its result, which spares a request. */
const FEW = 50;

export interface Batch {
  changes: Partial<Archive>;
  /** The queued keys that it deals with. */
  sent: QueuedRecord[];
  /** The ids of the results that go ahead of their replays. */
  deferred: string[];
  unsendable: number;
}

const isSound = (table: TableName, row: unknown): boolean => v.is(INCOMING_SCHEMAS[table], row);

const encoder = new TextEncoder();
const bytesOf = (row: unknown): number => encoder.encode(JSON.stringify(row)).length;

/** As many of `queued` as fit. A record that the server would refuse is left out, or it would block all after it. */
export function batchOf(queue: QueueName | undefined, queued: readonly QueuedRecord[]): Batch {
  const changes: Partial<Record<TableName, unknown[]>> = {};
  const batch: Batch = { changes: changes as Partial<Archive>, sent: [], deferred: [], unsendable: 0 };
  const seen = new Set<string>();
  let [total, count] = [0, 0];
  for (const item of queued) {
    const { table } = item.entry;
    const name = `${table}/${String(item.key)}`;
    for (const stored of seen.has(name) ? [] : item.rows) {
      const result = table === 'runs' && (stored as Result).replay ? (stored as Result) : undefined;
      if (table === 'runs' && queue !== 'records' && !result) continue;
      const defers =
        result &&
        queue === 'records' &&
        (queued.length > FEW || bytesOf(result) > BATCH_LIMITS.bytes || !isIntact('runs', result));
      const row = defers ? withoutReplay(result) : stored;
      const bytes = bytesOf(row);
      if (bytes > SYNC_LIMITS.recordBytes || !isSound(table, row) || !isIntact(table, row as never))
        batch.unsendable++;
      else if (
        batch.sent.length > 0 &&
        (total + bytes > BATCH_LIMITS.bytes || count === BATCH_LIMITS.records)
      )
        return batch;
      else {
        (changes[table] ??= []).push(row);
        if (defers) batch.deferred.push(result.id);
        [total, count] = [total + bytes, count + 1];
      }
    }
    seen.add(name);
    batch.sent.push(item);
  }
  return batch;
}

const replySchema = v.object({
  cursor: v.string(),
  more: v.boolean(),
  left: v.optional(v.number()),
  withheld: v.optional(v.array(v.string())),
  changes: v.object(
    Object.fromEntries(TABLE_NAMES.map((table) => [table, v.optional(v.array(v.unknown()))])),
  ),
});

export function changesIn(reply: SyncReply): Archive {
  const { changes } = reply;
  if (!v.is(replySchema, reply)) throw new CloudError('strange-reply', m.unreadableReply);
  return archiveOf(<Name extends TableName>(table: Name) => {
    const rows = (changes[table] ?? []) as Archive[Name];
    return rows.filter((row) => isSound(table, row));
  });
}
