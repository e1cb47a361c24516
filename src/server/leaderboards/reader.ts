import { promisify } from 'node:util';
import { inflateRaw } from 'node:zlib';
import type { LeaderboardPage, LeaderboardRow } from '../../progress/board-protocol.ts';
import { getOrCreate } from '../../progress/collections.ts';
import type { Day } from '../../progress/days.ts';
import { rankingOf } from '../../progress/leaderboards.ts';
import { ApiError } from '../errors.ts';
import { leaderboardErrors } from '../messages/leaderboards.ts';
import { type RankedScore, sortValuesOf } from '../store/leaderboards.ts';
import type { Store } from '../store/open.ts';
import type { AccountRow } from '../store/tables.ts';
import { type LeaderboardId, negateDescending, storeKeyOf } from './layout.ts';

const TOP = 20;
const NEIGHBOURS = 3;

/** Reads one leaderboard for one viewer, who has no account if they are not signed in. */
export class LeaderboardReader {
  readonly #finished = new Map<Day, Promise<boolean>>();

  constructor(
    private readonly store: Store,
    private readonly leaderboard: LeaderboardId,
    private readonly account: AccountRow | undefined,
  ) {}

  async page(): Promise<LeaderboardPage> {
    const { leaderboard, account } = this;
    const { boards } = this.store;
    const { manifest, ...board } = leaderboard;
    const show = (scores: RankedScore[]): Promise<LeaderboardRow[]> =>
      Promise.all(scores.map((score) => this.#rowOf(score)));
    // In this order, a run that is entered meanwhile cannot make the neighbours disagree with the top.
    const around = account ? await boards.around(storeKeyOf(leaderboard), account, NEIGHBOURS) : [];
    return {
      ...board,
      ranking: rankingOf(manifest, board),
      players: await boards.count(storeKeyOf(leaderboard)),
      top: await show(await boards.top(storeKeyOf(leaderboard), TOP)),
      around: await show(around),
    };
  }

  async replayOf(owner: string): Promise<string> {
    const score = await this.store.scores.get(storeKeyOf(this.leaderboard), owner);
    if (!score?.replay) throw new ApiError(404, 'not-found', leaderboardErrors.noSuchRow);
    if (!(await this.#mayWatch(score.daily)))
      throw new ApiError(403, 'daily-unfinished', leaderboardErrors.dailyUnfinished);
    return String(await promisify(inflateRaw)(Buffer.from(score.replay, 'base64')));
  }

  async #rowOf(score: RankedScore): Promise<LeaderboardRow> {
    const { rank, nickname, account, seconds, daily } = score;
    const values = negateDescending(this.leaderboard, sortValuesOf(score));
    const row = { rank, nickname, you: account === this.account?.id, values, seconds: seconds ?? undefined };
    return (await this.#mayWatch(daily)) ? { ...row, replay: account } : row;
  }

  /** A daily's replay can appear on any board, and is locked on all of them. A past daily can still be played. */
  async #mayWatch(day: Day | null): Promise<boolean> {
    if (!day) return true;
    if (!this.account) return false;
    const [key, { id }] = [storeKeyOf({ ...this.leaderboard, period: 'daily', day }), this.account];
    return getOrCreate(this.#finished, day, () => this.store.scores.get(key, id).then(Boolean));
  }
}
