import type { Collection, Db, IndexDescription, MongoBulkWriteError } from 'mongodb';
import { type AccountRow, SCORE_ORDER, SERVER_TABLES, type ServerRows, type ServerTable } from '../tables.ts';

/** With no transactions, an account's document also says what is under way in it. */
export type AccountDocument = AccountRow & {
  /** Set while a process changes its records. Past this time, that process is assumed to have died. */
  lockedUntil?: number;
  /** It is being deleted, and is as good as gone. */
  leaving?: true;
};

type Documents = Omit<ServerRows, 'accounts'> & { accounts: AccountDocument };
export type Collections = { [Name in ServerTable]: Collection<Documents[Name]> };

const index = (...fields: string[]): IndexDescription => ({
  key: Object.fromEntries(fields.map((field) => [field, 1])),
});
const unique = (...fields: string[]): IndexDescription => ({ ...index(...fields), unique: true });

export const INDEXES: Record<ServerTable, IndexDescription[]> = {
  accounts: [unique('id'), { ...index('leaving'), sparse: true }],
  devices: [unique('tokenHash'), index('account')],
  codes: [unique('hash'), index('account')],
  records: [
    unique('account', 'kind', 'key'),
    index('account', 'kind', 'parent'),
    index('account', 'sequence', 'bytes'),
  ],
  scores: [unique('account', 'board'), index('board', ...SCORE_ORDER)],
  claims: [unique('fingerprint', 'account'), index('account')],
};

export function collectionsOf(db: Db): Collections {
  return Object.fromEntries(
    SERVER_TABLES.map((name) => [name, db.collection(name)]),
  ) as unknown as Collections;
}

/** Leaves out the fields that are not part of a row. */
export const ROW = { projection: { _id: 0, lockedUntil: 0 } };
export const NOT_DELETING = { leaving: { $exists: false } };

const DUPLICATE_KEY = 11_000;

/** False if a key was taken. Any other failure is thrown. */
export async function unlessDuplicateKey(write: Promise<unknown>): Promise<boolean> {
  try {
    await write;
    return true;
  } catch (error) {
    const { writeErrors = [] } = error as Partial<MongoBulkWriteError>;
    if ([error as { code: unknown }, writeErrors].flat().every(({ code }) => code === DUPLICATE_KEY))
      return false;
    throw error;
  }
}
