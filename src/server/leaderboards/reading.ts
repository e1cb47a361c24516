import { promisify } from 'node:util';
import { inflateRaw } from 'node:zlib';
import type { BoardPage, BoardRow } from '../../progress/board-protocol.ts';
import { rankingOf } from '../../progress/boards.ts';
import type { Day } from '../../progress/career/types.ts';
import { Refused } from '../refusal.ts';
import { figuresOf, type Placing } from '../store/boards.ts';
import type { Store } from '../store/open.ts';
import type { AccountRow } from '../store/tables.ts';
import { flip, nameOf, type Table } from './table.ts';

const TOP = 20;
const REACH = 3;

/** One person's look at a board. A stranger has no account. */
export class Reading {
  readonly #finished = new Map<Day, Promise<boolean>>();

  constructor(
    private readonly store: Store,
    private readonly table: Table,
    private readonly account: AccountRow | undefined,
  ) {}

  async page(): Promise<BoardPage> {
    const {
      store: { boards },
      table,
      account,
    } = this;
    const { manifest, ...board } = table;
    const show = (placings: Placing[]): Promise<BoardRow[]> =>
      Promise.all(placings.map((placing) => this.#rowOf(placing)));
    // In this order, a run that is entered meanwhile cannot make the neighbours disagree with the top.
    const around = account ? await boards.around(nameOf(table), account, REACH) : [];
    return {
      ...board,
      ranking: rankingOf(manifest, table.period),
      top: await show(await boards.top(nameOf(table), TOP)),
      around: await show(around),
    };
  }

  async replayOf(owner: string): Promise<string> {
    const entry = await this.store.scores.get(nameOf(this.table), owner);
    if (!entry?.replay) throw new Refused(404, 'not-found', 'That row is not on this board.');
    if (!(await this.#mayWatch(entry.daily)))
      throw new Refused(403, 'daily-unfinished', 'Finish this daily yourself, and then you can watch it.');
    return String(await promisify(inflateRaw)(Buffer.from(entry.replay, 'base64')));
  }

  async #rowOf(placing: Placing): Promise<BoardRow> {
    const { rank, nickname, account, seconds, daily } = placing;
    return {
      rank,
      nickname,
      you: account === this.account?.id,
      values: flip(this.table, figuresOf(placing)),
      seconds: seconds ?? undefined,
      ...((await this.#mayWatch(daily)) && { replay: account }),
    };
  }

  /** A daily's replay can stand on any board, and is locked on all of them. A past daily can still be played. */
  async #mayWatch(day: Day | null): Promise<boolean> {
    if (!day) return true;
    if (!this.account) return false;
    const finished =
      this.#finished.get(day) ??
      this.store.scores.get(nameOf({ ...this.table, period: 'daily', day }), this.account.id).then(Boolean);
    this.#finished.set(day, finished);
    return finished;
  }
}
