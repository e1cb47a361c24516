// A standalone mongod has no transactions, so a writer locks the account's document, writes the records, and then moves
// the cursor past them. If it dies half way, what it wrote was never acknowledged, and is as safe to keep as any merge.
import { setTimeout as wait } from 'node:timers/promises';
import type { Filter } from 'mongodb';
import {
  accountGone,
  locked,
  LONGEST_WAIT,
  type RecordChange,
  type Records,
  type RecordsState,
  type RecordView,
} from '../store.ts';
import type { RecordRow } from '../tables.ts';
import { whileAccountExists } from './accounts.ts';
import { type Collections, NOT_DELETING, ROW, unlessDuplicateKey } from './collections.ts';

const LOCK_MILLISECONDS = 15_000;
const LOCK_POLL_MILLISECONDS = 5;
/** More numbers than one change gives out. A writer that was only slow can then overwrite nothing of its successor's. */
const NUMBERS_SKIPPED = 10_000;
const SIZES = { projection: { _id: 0, sequence: 1, bytes: 1 } };

function viewOf({ records }: Collections, account: string, state: RecordsState): RecordView {
  const between = (after: number, last: number): Filter<RecordRow> => ({
    account,
    sequence: { $gt: after, $lte: last },
  });
  const sort = { sequence: 1 } as const;
  return {
    state,
    // The hint keeps a plan that suited a small account from being cached for a large one.
    find(kind, column, values, limit) {
      const hint = { account: 1, kind: 1, [column]: 1 };
      return records.find({ account, kind, [column]: { $in: values } }, { ...ROW, limit, hint }).toArray();
    },
    sizes: (after, last, limit) => records.find(between(after, last), { ...SIZES, sort, limit }).toArray(),
    between: (after, last) => records.find(between(after, last), { ...ROW, sort }).toArray(),
  };
}

/** Resolves to the account's state, counted anew if the last writer did not finish. */
async function lock(
  { accounts, records }: Collections,
  id: string,
): Promise<{ state: RecordsState; lockedUntil: number }> {
  const deadline = Date.now() + LONGEST_WAIT;
  for (; Date.now() < deadline; await wait(LOCK_POLL_MILLISECONDS)) {
    const lockedUntil = Date.now() + LOCK_MILLISECONDS;
    const free = { id, ...NOT_DELETING, lockedUntil: { $not: { $gt: Date.now() } } };
    const before = await accounts.findOneAndUpdate(free, { $set: { lockedUntil } });
    if (!before && !(await accounts.findOne({ id, ...NOT_DELETING }))) throw accountGone();
    if (!before) continue;
    const { cursor, bytes, lineage } = before;
    if (before.lockedUntil === undefined) return { state: { cursor, bytes, lineage }, lockedUntil };
    const totals = { _id: 0, last: { $max: '$sequence' }, bytes: { $sum: '$bytes' } };
    const [found] = await records.aggregate([{ $match: { account: id } }, { $group: totals }]).toArray();
    const next = Math.max(cursor, found?.last ?? 0) + NUMBERS_SKIPPED;
    return { state: { cursor: next, bytes: found?.bytes ?? 0, lineage }, lockedUntil };
  }
  throw locked();
}

/** What is put goes first, so that nothing is removed before what replaces it is there. */
async function write({ records }: Collections, { put, remove }: RecordChange): Promise<void> {
  const replacing = put.map((replacement) => {
    const { account, kind, key, sequence } = replacement;
    const filter = { account, kind, key, sequence: { $lt: sequence } };
    return { replaceOne: { filter, replacement, upsert: true } };
  });
  const removing = remove.map(({ account, kind, key, sequence }) => ({
    deleteOne: { filter: { account, kind, key, sequence } },
  }));
  if (put.length > 0) await unlessDuplicateKey(records.bulkWrite(replacing, { ordered: false }));
  if (remove.length > 0) await records.bulkWrite(removing, { ordered: false });
}

export function recordsIn(db: Collections): Records {
  const change: Records['change'] = async (id, plan) => {
    const { state, lockedUntil } = await lock(db, id);
    const unlock = (after: RecordsState): Promise<{ matchedCount: number }> =>
      db.accounts.updateOne({ id, lockedUntil }, { $set: after, $unset: { lockedUntil: 1 } });
    const planned = await plan(viewOf(db, id, state)).catch(async (error: unknown) => {
      await unlock(state);
      throw error;
    });
    try {
      if (planned) await whileAccountExists(db, id, write(db, planned));
    } catch (error) {
      // The next writer then recounts what was written.
      await db.accounts.updateOne({ id, lockedUntil }, { $set: { lockedUntil: 0 } });
      throw error;
    }
    if ((await unlock(planned?.state ?? state)).matchedCount === 0)
      throw (await db.accounts.findOne({ id, ...NOT_DELETING })) ? locked() : accountGone();
  };

  // Within a process, the writers to an account wait in line, and do not poll for its lock.
  const turns = new Map<string, Promise<void>>();
  const records: Records = {
    change(id, plan) {
      const attempt = (): Promise<void> => change(id, plan);
      const turn = turns.get(id)?.then(attempt, attempt) ?? attempt();
      turns.set(id, turn);
      return turn.finally(() => turns.get(id) === turn && turns.delete(id));
    },
    async read(id, reader) {
      const account = await db.accounts.findOne({ id, ...NOT_DELETING });
      if (!account) throw accountGone();
      if ((account.lockedUntil ?? Infinity) > Date.now()) return reader(viewOf(db, id, account));
      await records.change(id, async () => undefined);
      return records.read(id, reader);
    },
  };
  return records;
}
