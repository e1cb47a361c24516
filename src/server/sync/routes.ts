import { type Archive, archiveOf, countRecords, keyOf, rowsIn } from '../../progress/archive.ts';
import { mergePair } from '../../progress/merge.ts';
import { SYNC_LIMITS, type SyncReply, type SyncRequest } from '../../progress/protocol.ts';
import { route, type ServerContext } from '../route.ts';
import type { OnGrowth } from '../storage-limiter.ts';
import type { ProgressStore, SyncPage, SyncPosition } from '../store/progress.ts';
import { requireRecords, syncReply, syncRequest } from './schemas.ts';

/** Leaves out of a page the records that the device has just sent, unless the merge changed them. */
function withoutEchoes(page: Partial<Archive>, sent: Partial<Archive>): Partial<Archive> {
  const unseen = archiveOf((table) => {
    const held = new Map(rowsIn(sent, table).map((row) => [keyOf(table, row), row]));
    return rowsIn(page, table).filter((row) => {
      const same = held.get(keyOf(table, row));
      return !same || mergePair(table, same, row) !== same;
    });
  });
  return Object.fromEntries(Object.entries(unseen).filter(([, rows]) => rows.length > 0));
}

async function exchange(
  progress: ProgressStore,
  account: string,
  seen: Partial<SyncPosition> & Pick<SyncPosition, 'cursor'>,
  { changes = {}, essential }: SyncRequest,
  onGrowth: OnGrowth,
): Promise<SyncPage & { withheld?: string[] }> {
  // A deletion that was made for another account is dropped.
  const sent = { ...changes, deletions: changes.deletions?.filter((row) => row.account === account) };
  if (countRecords(sent) === 0) return progress.since(account, seen.cursor, seen.version);
  const { from, to, full, withheld } = await progress.merge(account, sent, { essential, onGrowth });
  // Most often no other device has written, so all that is new is what this one sent.
  if (from.cursor === seen.cursor && from.version === (seen.version ?? from.version))
    return { changes: {}, ...to, more: false, full, withheld };
  const page = await progress.since(account, seen.cursor, seen.version);
  return { ...page, changes: withoutEchoes(page.changes, sent), withheld };
}

/** A cursor is `<account><version>.<number>`. One from another account is ahead of every record, so the device starts afresh. */
function positionIn(cursor: string, account: string): SyncPosition {
  const [owner, sequence] = cursor.split('.');
  return {
    cursor: owner.startsWith(account) ? Number(sequence) : Infinity,
    version: owner.slice(account.length),
  };
}

async function sync(
  progress: ProgressStore,
  account: string,
  request: SyncRequest,
  onGrowth: OnGrowth,
): Promise<SyncReply> {
  const seen = request.cursor === undefined ? { cursor: 0 } : positionIn(request.cursor, account);
  const {
    version,
    full,
    withheld = [],
    ...page
  } = await exchange(progress, account, seen, request, onGrowth);
  const cursor = `${account}${version}.${page.cursor}`;
  return { ...page, cursor, ...(full && { full }), ...(withheld.length > 0 && { withheld }) };
}

export function syncRoutes(context: ServerContext): void {
  const { store, limits } = context;
  route(context, 'POST /api/sync', {
    summary: 'Send changes, and receive a page of those from other devices',
    access: 'device',
    perMinute: 600,
    body: syncRequest,
    bodyBytes: SYNC_LIMITS.bytes,
    reply: syncReply,
    handle({ account, address, body }) {
      requireRecords(body.changes ?? {});
      return limits.storing(address, (onGrowth) => sync(store.progress, account.id, body, onGrowth));
    },
  });
}
