import { promisify } from 'node:util';
import { inflateRaw } from 'node:zlib';
import type { LeaderboardPage, LeaderboardRow } from '../../progress/board-protocol.ts';
import { rankingOf } from '../../progress/leaderboards.ts';
import type { Day } from '../../progress/days.ts';
import { ApiError } from '../errors.ts';
import { sortValuesOf, type RankedScore } from '../store/leaderboards.ts';
import type { Store } from '../store/open.ts';
import type { AccountRow } from '../store/tables.ts';
import { negateDescending, storeKeyOf, type LeaderboardId } from './layout.ts';

const TOP = 20;
const NEIGHBOURS = 3;

/** One person's look at a board. A stranger has no account. */
export class LeaderboardReader {
  readonly #finished = new Map<Day, Promise<boolean>>();

  constructor(
    private readonly store: Store,
    private readonly table: LeaderboardId,
    private readonly account: AccountRow | undefined,
  ) {}

  async page(): Promise<LeaderboardPage> {
    const {
      store: { boards },
      table,
      account,
    } = this;
    const { manifest, ...board } = table;
    const show = (placings: RankedScore[]): Promise<LeaderboardRow[]> =>
      Promise.all(placings.map((placing) => this.#rowOf(placing)));
    // In this order, a run that is entered meanwhile cannot make the neighbours disagree with the top.
    const around = account ? await boards.around(storeKeyOf(table), account, NEIGHBOURS) : [];
    return {
      ...board,
      ranking: rankingOf(manifest, table.period),
      top: await show(await boards.top(storeKeyOf(table), TOP)),
      around: await show(around),
    };
  }

  async replayOf(owner: string): Promise<string> {
    const entry = await this.store.scores.get(storeKeyOf(this.table), owner);
    if (!entry?.replay) throw new ApiError(404, 'not-found', 'That row is not on this board.');
    if (!(await this.#mayWatch(entry.daily)))
      throw new ApiError(403, 'daily-unfinished', 'Finish this daily yourself, and then you can watch it.');
    return String(await promisify(inflateRaw)(Buffer.from(entry.replay, 'base64')));
  }

  async #rowOf(placing: RankedScore): Promise<LeaderboardRow> {
    const { rank, nickname, account, seconds, daily } = placing;
    return {
      rank,
      nickname,
      you: account === this.account?.id,
      values: negateDescending(this.table, sortValuesOf(placing)),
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
      this.store.scores
        .get(storeKeyOf({ ...this.table, period: 'daily', day }), this.account.id)
        .then(Boolean);
    this.#finished.set(day, finished);
    return finished;
  }
}
