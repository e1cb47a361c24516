import * as v from 'valibot';
import { type Archive, archiveOf, envelopeOf, TABLE_NAMES, type TableName } from '../../progress/archive.ts';
import { SYNC_LIMITS, type SyncReply, type SyncRequest } from '../../progress/protocol.ts';
import type { Revision } from '../../progress/revisions.ts';
import type { Letter, Outbox } from '../../storage/outbox.ts';
import { CloudError } from './error.ts';

/** Well within the server's limits: a slow line can carry it, and a proxy's usual 1 MB limit lets it by. */
export const PAGE = { records: SYNC_LIMITS.records / 2, bytes: SYNC_LIMITS.bytes / 8 };

export interface Partner {
  device: string;
  /** Other devices may have played unseen, so the device listens before it sends. */
  returning?: boolean;
  send: (request: SyncRequest) => Promise<SyncReply>;
  /** The reply has changed records on this device. */
  received: () => void;
}

interface Page {
  changes: Partial<Archive>;
  /** The sequence number of the last letter that it deals with, or zero. */
  last: number;
  unsendable: number;
}

const replySchema = v.object({
  cursor: v.string(),
  more: v.boolean(),
  changes: v.object(
    Object.fromEntries(TABLE_NAMES.map((table) => [table, v.optional(v.array(v.unknown()))])),
  ),
});

const envelopes = new Map(TABLE_NAMES.map((table) => [table, envelopeOf(table)]));
const isSound = (table: TableName, row: unknown): boolean => v.is(envelopes.get(table)!, row);

/** As many letters as fit. A record that the server would refuse is left out, or it would block all after it. */
function pageOf(letters: readonly Letter[]): Page {
  const changes: Partial<Record<TableName, unknown[]>> = {};
  const page = { changes: changes as Partial<Archive>, last: 0, unsendable: 0 };
  const encoder = new TextEncoder();
  const seen = new Set<string>();
  let total = 0;
  for (const { sequence, table, row } of letters) {
    const text = JSON.stringify(row);
    if (row !== undefined && !seen.has(text)) {
      seen.add(text);
      const bytes = encoder.encode(text).length;
      if (bytes > SYNC_LIMITS.recordBytes || !isSound(table, row)) page.unsendable++;
      else if (total > 0 && total + bytes > PAGE.bytes) break;
      else {
        (changes[table] ??= []).push(row);
        total += bytes;
      }
    }
    page.last = sequence;
  }
  return page;
}

function changesIn(reply: SyncReply): Archive {
  const { changes } = reply;
  if (!v.is(replySchema, reply)) throw new CloudError('strange-reply', 'The server’s reply cannot be read.');
  return archiveOf(<Name extends TableName>(table: Name) => {
    const rows = (changes[table] ?? []) as Archive[Name];
    return rows.filter((row) => isSound(table, row));
  });
}

/** With `most` at zero it only listens. */
async function trade(outbox: Outbox, { device, send, received }: Partner, most: number): Promise<number> {
  let bookmark = await outbox.bookmarkOf(device);
  const absence = most > 0 ? undefined : await outbox.absence();
  for (let more = true; more;) {
    const letters = most > 0 ? await outbox.peek(most) : [];
    const page = pageOf(letters);
    if (page.changes.settings) await outbox.offer(device, page.changes.settings);
    const reply = await send({ cursor: bookmark.cursor, changes: page.changes });
    const changes = changesIn(reply);
    if (reply.reset && bookmark.cursor !== undefined) {
      bookmark = await outbox.startOver(device);
      continue;
    }
    const heads = [...bookmark.waiting, ...changes.heads];
    const waiting = new Set(heads.filter(({ open }) => open && reply.more));
    const unsendable = bookmark.unsendable + page.unsendable;
    bookmark = { device, cursor: reply.cursor, waiting: [...waiting], unsendable };
    const ready = { ...changes, heads: heads.filter((head) => !waiting.has(head)) };
    if (await outbox.settle(bookmark, page.last, ready, absence)) received();
    // What is saved meanwhile waits for the next exchange, so a game in play cannot keep this one going.
    more =
      reply.more || (page.last > 0 && (letters.length === most || page.last !== letters.at(-1)!.sequence));
  }
  return bookmark.unsendable;
}

const isFull = (error: unknown): boolean => error instanceof CloudError && error.code === 'account-full';

/** Sends deletions ahead of the records that a full account refuses. They stay queued. Resolves to whether any went. */
async function makeRoom(outbox: Outbox, { device, send }: Partner): Promise<boolean> {
  const { cursor } = await outbox.bookmarkOf(device);
  const queued = await outbox.peek(Infinity, ({ table }) => table === 'erasures' || table === 'levels');
  let letters = queued.filter(({ row }) => row && !(row as Revision).content);
  let taken = false;
  while (letters.length > 0) {
    const { changes, last } = pageOf(letters.slice(0, PAGE.records));
    try {
      await send({ cursor, changes });
      taken = true;
    } catch (error) {
      // Erasing runs that the server never had makes no room, but the next page may.
      if (!isFull(error)) throw error;
    }
    letters = letters.filter(({ sequence }) => sequence > last);
  }
  return taken;
}

/**
 * Sends what is queued and merges what is new, a page at a time. It can be cut off at any point, and lose
 * nothing. Resolves to the number of records that this device has had to keep to itself.
 */
export async function exchange(outbox: Outbox, partner: Partner): Promise<number> {
  if (partner.returning && !(await outbox.isEmpty())) await trade(outbox, partner, 0);
  try {
    return await trade(outbox, partner, PAGE.records).catch(async (error: unknown) => {
      if (isFull(error) && (await makeRoom(outbox, partner))) return trade(outbox, partner, PAGE.records);
      throw error;
    });
  } catch (error) {
    // A server that takes no more, as when the account is full, still has the other devices' play to give.
    if (error instanceof CloudError && !error.passing && error.status !== 401)
      await trade(outbox, partner, 0);
    throw error;
  }
}
