// Detects that the database was restored from a backup. A restored database gives out the same sequence numbers
// again, so a cursor alone cannot show it. Each server process therefore writes under a random name, and takes a new
// one if its last write is gone. An account's `lineage` column holds one version for each writer, separated by spaces,
// the latest last. A version is `<writer>-<the last sequence number that it gave>`.
import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { AccountRow } from './tables.ts';

/** A device that has missed more writers than this sends everything again, which is harmless. */
const MOST_WRITERS = 64;
const MOST_ACCOUNTS_REMEMBERED = 100_000;

const writerOf = (version: string): string => version.split('-')[0];
const numberOf = (version: string): number => parseInt(version.split('-')[1], 36);
const newWriter = (): string => randomBytes(5).toString('hex');

/** A vector that no device has seen. */
export const newVersionVector = (cursor = 0): string => `${newWriter()}-${cursor.toString(36)}`;

export const newAccount = (id: string, nickname: string, created: number): AccountRow => ({
  id,
  nickname,
  created,
  nameFixed: 0,
  banned: 0,
  leaderboards: null,
  cursor: 0,
  bytes: 0,
  lineage: newVersionVector(),
});

export const latestVersion = (vector: string): string => vector.slice(vector.lastIndexOf(' ') + 1);

/** Whether the account still has the change that `version` names. */
export const includesVersion = (vector: string, version: string): boolean =>
  vector
    .split(' ')
    .some((other) => writerOf(other) === writerOf(version) && numberOf(other) >= numberOf(version));

/** Gives this process a name for each account, and a new one if it finds that what it wrote there is gone. */
export class VersionVectorWriter {
  readonly #versions = new LRUCache<string, string>({ max: MOST_ACCOUNTS_REMEMBERED });

  extend(account: string, vector: string, last: number): string {
    const version = this.#versions.get(account);
    const name = version && includesVersion(vector, version) ? writerOf(version) : newWriter();
    const others = vector.split(' ').filter((other) => writerOf(other) !== name);
    const own = `${name}-${last.toString(36)}`;
    // If this change fails, the version is not found next time, and the process only takes a new name.
    this.#versions.set(account, own);
    return [...others.slice(1 - MOST_WRITERS), own].join(' ');
  }
}
