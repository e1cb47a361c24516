// A store that is put back from a backup gives the same numbers out again, so a number alone cannot show that a
// device has seen what the store holds. A writer's name can: none writes on after its last change has been lost.
import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { AccountRow } from './tables.ts';

// A lineage is the marks of those who have written to an account, apart by spaces, the latest last.
// A mark is `<writer>-<the last number that it gave>`.

/** A device that has missed more writers than this sends everything again, which is harmless. */
const MOST_WRITERS = 64;
const MOST_ACCOUNTS_REMEMBERED = 100_000;

const writerOf = (mark: string): string => mark.split('-')[0];
const numberOf = (mark: string): number => parseInt(mark.split('-')[1], 36);
const newWriter = (): string => randomBytes(5).toString('hex');

/** One that no device has seen. */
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

/** Names the account's latest change. */
export const latestVersion = (lineage: string): string => lineage.slice(lineage.lastIndexOf(' ') + 1);

/** Whether the change that `mark` names is still among the account's. */
export const includesVersion = (lineage: string, mark: string): boolean =>
  lineage.split(' ').some((other) => writerOf(other) === writerOf(mark) && numberOf(other) >= numberOf(mark));

/** Gives this process a name for each account, and a new one if it finds that what it wrote there is gone. */
export class VersionVectorWriter {
  readonly #marks = new LRUCache<string, string>({ max: MOST_ACCOUNTS_REMEMBERED });

  extend(account: string, lineage: string, last: number): string {
    const mark = this.#marks.get(account);
    const name = mark && includesVersion(lineage, mark) ? writerOf(mark) : newWriter();
    const others = lineage.split(' ').filter((other) => writerOf(other) !== name);
    const own = `${name}-${last.toString(36)}`;
    // If this change fails, the mark is not found next time, and the process only takes a new name.
    this.#marks.set(account, own);
    return [...others.slice(1 - MOST_WRITERS), own].join(' ');
  }
}
