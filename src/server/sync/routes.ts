import { type Archive, archiveOf, keyOf, type Rows, type TableName } from '../../progress/archive.ts';
import { SYNC_LIMITS, type SyncReply, type SyncRequest } from '../../progress/protocol.ts';
import { join } from '../../progress/reconcile.ts';
import { type Context, route } from '../route.ts';
import type { Page, Progress } from '../store/store.ts';
import { countOf, syncReply, syncRequest } from './schemas.ts';

/** The records of a page that would change something for the device that has just sent `sent`. */
function newsIn(page: Partial<Archive>, sent: Partial<Archive>): Partial<Archive> {
  const news = archiveOf(<Name extends TableName>(table: Name) => {
    const [stored, own]: (readonly Rows[Name][])[] = [page[table] ?? [], sent[table] ?? []];
    const held = new Map(own.map((row) => [keyOf(table, row), row]));
    return stored.filter((row) => {
      const same = held.get(keyOf(table, row));
      return !same || join(table, same, row) !== same;
    });
  });
  return Object.fromEntries(Object.entries(news).filter(([, rows]) => rows.length > 0));
}

async function exchange(
  progress: Progress,
  account: string,
  seen: number,
  sent: Partial<Archive>,
): Promise<Page> {
  if (countOf(sent) === 0) return progress.since(account, seen);
  const { from, to } = await progress.merge(account, sent);
  // Most often no other device has written, so all that is new is what this one sent.
  if (from === seen) return { changes: {}, cursor: to, more: false };
  const lost = from < seen;
  const page = await progress.since(account, lost ? 0 : seen);
  return { ...page, changes: newsIn(page.changes, sent), ...(lost && { reset: true }) };
}

/** A cursor names its account. One from another account is ahead of every record, so the device starts afresh. */
async function sync(
  progress: Progress,
  account: string,
  { cursor, changes = {} }: SyncRequest,
): Promise<SyncReply> {
  const [owner, place] = cursor?.split('.') ?? [account, 0];
  const page = await exchange(progress, account, owner === account ? Number(place) : Infinity, changes);
  return { ...page, cursor: `${account}.${page.cursor}` };
}

export function syncRoutes(context: Context): void {
  route(
    context,
    {
      method: 'POST',
      url: '/api/sync',
      summary: 'Send changes, and receive a page of those from other devices',
      access: 'device',
      perMinute: 600,
      body: { schema: syncRequest, bytes: SYNC_LIMITS.bytes },
      reply: syncReply,
    },
    ({ caller, body }) => sync(context.store.progress, caller.account.id, body),
  );
}
