import type { ListedScore, Scores, ScoreSortKey } from './store.ts';
import type { ScoreRow } from './tables.ts';

export interface RankedScore extends ListedScore {
  /** One more than the number of better rows. */
  rank: number;
}

type SortValues = Pick<ScoreRow, 'first' | 'second' | 'third'>;

export const sortValuesOf = ({ first, second, third }: SortValues): number[] => [first, second, third];

const compare = (a: SortValues, b: SortValues): number =>
  a.first - b.first || a.second - b.second || a.third - b.third;

const sortKeyOf = (row: Omit<ListedScore, 'nickname'>): ScoreSortKey => [
  row.first,
  row.second,
  row.third,
  row.date,
  row.account,
];

/** Ranks rows that are neighbours. `better` rows beat the first, and `before` are listed before it. */
const ranked = (rows: ListedScore[], better: number, before: number): RankedScore[] =>
  rows.map((row) => {
    const firstEqual = rows.findIndex((other) => compare(other, row) === 0);
    return { ...row, rank: 1 + (firstEqual === 0 ? better : before + firstEqual) };
  });

/** The leaderboards: one row for each account, its best. */
export class LeaderboardStore {
  constructor(private readonly scores: Scores) {}

  /** Stores the row that `update` makes from the account's current one, if it is better, and says whether it was. `update` may be called again. */
  async putIfBetter(
    board: string,
    account: string,
    update: (held?: ScoreRow) => Omit<ScoreRow, 'board' | 'account'> | undefined,
  ): Promise<boolean> {
    for (;;) {
      const held = await this.scores.get(board, account);
      const score = update(held);
      if (!score || (held && compare(score, held) >= 0)) return false;
      if (await this.scores.put({ ...score, board, account }, held)) return true;
    }
  }

  count(board: string): Promise<number> {
    return this.scores.countBetter(board, [Number.MAX_VALUE, 0, 0, 0, '']);
  }

  async top(board: string, count: number): Promise<RankedScore[]> {
    return ranked(await this.scores.list(board, count), 0, 0);
  }

  /** The account's row, with up to `reach` rows on each side. Empty if it has none. */
  async around(
    board: string,
    { id, nickname }: { id: string; nickname: string },
    reach: number,
  ): Promise<RankedScore[]> {
    const { scores } = this;
    const held = await scores.get(board, id);
    if (!held) return [];
    const { replay: _replay, stars: _stars, ...own } = held;
    const beside = async (side: 'before' | 'after'): Promise<ListedScore[]> =>
      reach > 0 ? scores.list(board, reach, sortKeyOf(own), side) : [];
    const rows = [...(await beside('before')).toReversed(), { ...own, nickname }, ...(await beside('after'))];
    const start = sortKeyOf(rows[0]);
    const better = await scores.countBetter(board, start);
    const allTie = compare(rows[0], rows.at(-1)!) === 0;
    return ranked(rows, better, allTie ? better : better + (await scores.countTiedBefore(board, start)));
  }
}
