import {
  accountGone,
  type Accounts,
  type Records,
  type RecordsState,
  type RecordView,
  type Scores,
} from '../store.ts';
import { type AccountRow, type CodeRow, SCORE_ORDER, type ScoreRow } from '../tables.ts';
import type { Connection } from './connection.ts';

export const accountsIn = (db: Connection, now: () => number): Accounts => ({
  create: (account) => db.write(() => void db.insert('accounts', account)),
  get: async (id) => db.all<AccountRow>('SELECT * FROM accounts WHERE id = ?', id)[0],
  list: async () =>
    db.all(`SELECT *, (SELECT count(*) FROM devices WHERE account = accounts.id) AS devices,
      (SELECT count(*) FROM scores WHERE account = accounts.id) AS scores FROM accounts ORDER BY created, id`),
  update: (id, changes) =>
    db.write(() => {
      const columns = Object.keys(changes).map((column) => `${column} = ?`);
      if (!db.run(`UPDATE accounts SET ${columns.join()} WHERE id = ?`, ...Object.values(changes), id))
        throw accountGone();
    }),
  delete: (id) => db.write(() => void db.run('DELETE FROM accounts WHERE id = ?', id)),

  addDevice: (device) => db.write(() => void db.insert('devices', device)),
  findDevice: async (tokenHash) =>
    db.all<AccountRow>(
      'SELECT accounts.* FROM devices JOIN accounts ON account = accounts.id WHERE tokenHash = ?',
      tokenHash,
    )[0],
  devices: async (account) => db.all('SELECT * FROM devices WHERE account = ? ORDER BY created', account),
  removeDevice: (account, id) =>
    db.write(() => db.run('DELETE FROM devices WHERE account = ? AND id = ?', account, id) > 0),

  setCode: (code) =>
    db.write(() => {
      const { account, kind, hash } = code;
      db.run('DELETE FROM codes WHERE hash = ? AND expires <= ?', hash, now());
      if (!db.insert('codes', code, 'IGNORE')) return false;
      db.run('DELETE FROM codes WHERE account = ? AND kind = ? AND hash != ?', account, kind, hash);
      return true;
    }),
  redeemCode: (kind, hash) =>
    db.write(() => {
      const [code] = db.all<CodeRow>('SELECT * FROM codes WHERE hash = ? AND kind = ?', hash, kind);
      if (code && kind !== 'recovery') db.run('DELETE FROM codes WHERE hash = ?', hash);
      return code && (code.expires ?? Infinity) > now() ? code : undefined;
    }),
});

function viewOf(db: Connection, account: string): RecordView {
  const [state] = db.all<RecordsState>('SELECT cursor, bytes, lineage FROM accounts WHERE id = ?', account);
  if (!state) throw accountGone();
  const between = 'FROM records WHERE account = ? AND sequence > ? AND sequence <= ? ORDER BY sequence';
  return {
    state,
    // The values are bound as one list in JSON, so that there may be any number.
    async find(kind, column, values, limit = -1) {
      const sql = `SELECT records.* FROM json_each(?) AS wanted CROSS JOIN records
        ON account = ? AND kind = ? AND records.${column} = wanted.value LIMIT ?`;
      return db.all(sql, JSON.stringify(values), account, kind, limit);
    },
    sizes: async (after, last, limit) =>
      db.all(`SELECT sequence, bytes ${between} LIMIT ?`, account, after, last, limit),
    between: async (after, last) => db.all(`SELECT * ${between}`, account, after, last),
  };
}

export const recordsIn = (db: Connection): Records => ({
  read: async (account, reader) => reader(viewOf(db, account)),
  change: (account, plan) =>
    db.write(async () => {
      const change = await plan(viewOf(db, account));
      if (!change) return;
      const { cursor, bytes, lineage } = change.state;
      for (const { kind, key } of change.remove)
        db.run('DELETE FROM records WHERE account = ? AND kind = ? AND key = ?', account, kind, key);
      for (const record of change.put) db.insert('records', record, 'REPLACE');
      const sql = 'UPDATE accounts SET cursor = ?, bytes = ?, lineage = ? WHERE id = ?';
      db.run(sql, cursor, bytes, lineage, account);
    }),
});

const LISTED = `SELECT board, account, game, first, second, third, date, seconds, daily, nickname
  FROM scores CROSS JOIN accounts ON account = id WHERE board = ?`;
const COUNT = 'SELECT count(*) FROM scores WHERE board = ?';
const OF_GAME = 'account = ? AND game = coalesce(?, game)';

export function scoresIn(db: Connection): Scores {
  const get = (board: string, account: string): ScoreRow | undefined =>
    db.all<ScoreRow>('SELECT * FROM scores WHERE board = ? AND account = ?', board, account)[0];
  return {
    get: async (board, account) => get(board, account),
    put: (score, held) =>
      db.write(() => {
        const stored = get(score.board, score.account);
        const isUnchanged = SCORE_ORDER.every((column) => stored?.[column] === held?.[column]);
        return isUnchanged && db.insert('scores', score, 'REPLACE');
      }),
    async list(board, limit, from, direction = 'after') {
      const [sign, way] = direction === 'after' ? ['>', 'ASC'] : ['<', 'DESC'];
      const beyond = from ? `AND (${SCORE_ORDER.join()}) ${sign} (?, ?, ?, ?, ?)` : '';
      const order = SCORE_ORDER.map((column) => `${column} ${way}`).join();
      return db.all(`${LISTED} ${beyond} ORDER BY ${order} LIMIT ?`, board, ...(from ?? []), limit);
    },
    // Each of these is one plain range of the index, which SQLite counts twice as fast as a range of row values.
    countBetter: async (board, [first, second, third]) =>
      db.value<number>(`${COUNT} AND first < ?`, board, first) +
      db.value<number>(`${COUNT} AND first = ? AND second < ?`, board, first, second) +
      db.value<number>(`${COUNT} AND first = ? AND second = ? AND third < ?`, board, first, second, third),
    async countTiedBefore(board, position) {
      const tied = `${COUNT} AND first = ? AND second = ? AND third = ?`;
      return db.value(`${tied} AND (date, account) < (?, ?)`, board, ...position);
    },
    async rankDailiesByTime(game) {
      const sql = 'UPDATE scores SET third = seconds WHERE board GLOB ? AND third = 0 AND seconds > 0';
      await db.write(() => db.run(sql, `${game}/*/daily/*`));
    },
    remove: (account, game) =>
      db.write(() => db.run(`DELETE FROM scores WHERE ${OF_GAME}`, account, game ?? null)),
    claim: (claim) => db.write(() => void db.insert('claims', claim, 'IGNORE')),
    claimsOn: async (fingerprint) =>
      db.all('SELECT * FROM claims WHERE fingerprint = ? ORDER BY rowid', fingerprint),
    async markClaimsRemoved(account, game) {
      const sql = `UPDATE claims SET removed = 1 WHERE account = ? AND game IN (coalesce(?, game), '')`;
      await db.write(() => db.run(sql, account, game ?? null));
    },
  };
}
