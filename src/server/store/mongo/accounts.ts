import { accountGone, type Accounts } from '../store.ts';
import { type AccountRow, OWNED } from '../tables.ts';
import { type Collections, NOT_DELETING, ROW, unlessDuplicateKey } from './collections.ts';

const removeOwned = (db: Collections, account: string): Promise<unknown> =>
  Promise.all(OWNED.map((table) => db[table].deleteMany({ account })));

async function countOwned(rows: Collections['devices' | 'scores']): Promise<Partial<Record<string, number>>> {
  const groups = await rows.aggregate([{ $group: { _id: '$account', count: { $sum: 1 } } }]).toArray();
  return Object.fromEntries(groups.map(({ _id, count }) => [_id, count]));
}

/** Checks afterwards, so that either this or a deletion under way sees the new row and removes it. */
export async function whileAccountExists<T>(
  db: Collections,
  account: string | null,
  write: Promise<T>,
): Promise<T> {
  const written = await write;
  if (account === null || (await db.accounts.findOne({ id: account, ...NOT_DELETING }))) return written;
  await removeOwned(db, account);
  throw accountGone();
}

export function accountsIn(db: Collections, now: () => number): Accounts {
  const { accounts, devices, codes, scores } = db;
  const get = async (id: string): Promise<AccountRow | undefined> =>
    (await accounts.findOne({ id, ...NOT_DELETING }, ROW)) ?? undefined;
  return {
    async create(account) {
      await accounts.insertOne({ ...account });
    },
    get,
    async list() {
      const [deviceCounts, scoreCounts] = await Promise.all([countOwned(devices), countOwned(scores)]);
      const all = await accounts.find(NOT_DELETING, { ...ROW, sort: { created: 1, id: 1 } }).toArray();
      return all.map((row) => ({
        ...row,
        devices: deviceCounts[row.id] ?? 0,
        scores: scoreCounts[row.id] ?? 0,
      }));
    },
    async update(id, changes) {
      if ((await accounts.updateOne({ id, ...NOT_DELETING }, { $set: changes })).matchedCount === 0)
        throw accountGone();
    },
    // Each step can be repeated. If the process dies on the way, the next to start finishes.
    async delete(id) {
      await accounts.updateOne({ id }, { $set: { leaving: true } });
      await removeOwned(db, id);
      await accounts.deleteOne({ id });
    },

    async addDevice(device) {
      await whileAccountExists(db, device.account, devices.insertOne({ ...device }));
    },
    async findDevice(tokenHash) {
      const device = await devices.findOne({ tokenHash });
      return device ? get(device.account) : undefined;
    },
    devices: (account) => devices.find({ account }, { ...ROW, sort: { created: 1 } }).toArray(),
    removeDevice: async (account, id) => (await devices.deleteOne({ account, id })).deletedCount > 0,

    async setCode(code) {
      const { account, kind, hash } = code;
      // The old one goes last, so a crash never leaves an account without a recovery code.
      const earlier = account === null ? [] : await codes.find({ account, kind }).toArray();
      const adding = codes.replaceOne({ hash, expires: { $lte: now() } }, code, { upsert: true });
      if (!(await whileAccountExists(db, account, unlessDuplicateKey(adding)))) return false;
      await codes.deleteMany({ hash: { $in: earlier.map((old) => old.hash), $ne: hash } });
      return true;
    },
    async redeemCode(kind, hash) {
      const code = await (kind === 'recovery'
        ? codes.findOne({ hash, kind }, ROW)
        : codes.findOneAndDelete({ hash, kind }, ROW));
      return code && (code.expires ?? Infinity) > now() ? code : undefined;
    },
  };
}
