// A store that is put back from a backup gives the same numbers out again, so a number alone cannot show that a
// device has seen what the store holds. A writer's name can: none writes on after its last change has been lost.
import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';

/** Who has written to an account, with the last number that each gave. The latest is last. */
export type Lineage = [writer: string, last: number][];

/** A device that has missed more writers than this sends everything again, which is harmless. */
const MOST_WRITERS = 64;
const MOST_ACCOUNTS_REMEMBERED = 100_000;

/** Names the account's latest change. Empty if that is from before writers had names. */
export function markOf(lineage: Lineage): string {
  const [writer, last] = lineage[lineage.length - 1];
  return writer && `${writer}-${last.toString(36)}`;
}

/** Whether the change that `mark` names is still among the account's. With an empty mark, `cursor` must do. */
export function includes(lineage: Lineage, mark: string, cursor = 0): boolean {
  const [name, digits] = mark.split('-');
  const number = mark ? parseInt(digits, 36) : cursor;
  return lineage.some(([writer, last]) => writer === name && last >= number);
}

/** Gives this process a name for each account, and a new one if it finds that what it wrote there is gone. */
export class Writers {
  readonly #marks = new LRUCache<string, string>({ max: MOST_ACCOUNTS_REMEMBERED });

  extend(account: string, lineage: Lineage, last: number): Lineage {
    const mark = this.#marks.get(account);
    const name = mark && includes(lineage, mark) ? mark.split('-')[0] : randomBytes(5).toString('hex');
    const others = lineage.filter(([writer]) => writer !== name);
    return [...others.slice(1 - MOST_WRITERS), [name, last]];
  }

  remember(account: string, mark: string): void {
    this.#marks.set(account, mark);
  }
}
