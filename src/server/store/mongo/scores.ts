import type { Filter } from 'mongodb';
import { sum } from '../../../progress/collections.ts';
import type { ListedScore, Scores, ScoreSortKey } from '../store.ts';
import { SCORE_ORDER, type ScoreRow } from '../tables.ts';
import { whileAccountExists } from './accounts.ts';
import { type Collections, NOT_DELETING, ROW, unlessDuplicateKey } from './collections.ts';

const BY_RANK = Object.fromEntries(['board', ...SCORE_ORDER].map((field) => [field, 1]));

/** The rows beyond a position, as ranges of the index: those that differ from it in the first field, then in the second, and so on. */
const rangesBeyond = (board: string, position: ScoreSortKey, operator: '$lt' | '$gt'): Filter<ScoreRow>[] =>
  SCORE_ORDER.map((field, depth) => ({
    board,
    ...Object.fromEntries(SCORE_ORDER.slice(0, depth).map((equal, index) => [equal, position[index]])),
    [field]: { [operator]: position[depth] },
  }));

export function scoresIn(db: Collections): Scores {
  const { scores, claims, accounts } = db;
  const count = async (ranges: Filter<ScoreRow>[]): Promise<number> =>
    sum(await Promise.all(ranges.map((range) => scores.countDocuments(range, { hint: BY_RANK }))));
  return {
    get: async (board, account) => (await scores.findOne({ board, account }, ROW)) ?? undefined,
    async put(score, held) {
      const { board, account } = score;
      if (!held) return whileAccountExists(db, account, unlessDuplicateKey(scores.insertOne({ ...score })));
      const { first, second, third } = held;
      return (await scores.replaceOne({ board, account, first, second, third }, score)).matchedCount > 0;
    },
    async list(board, limit, from, direction = 'after') {
      const [way, operator] = direction === 'after' ? ([1, '$gt'] as const) : ([-1, '$lt'] as const);
      const sort = Object.fromEntries(SCORE_ORDER.map((field) => [field, way]));
      const ranges = from ? rangesBeyond(board, from, operator).toReversed() : [{ board }];
      const options = { projection: { _id: 0, replay: 0, stars: 0 }, sort, limit, hint: BY_RANK };
      const found = await Promise.all(ranges.map((range) => scores.find(range, options).toArray()));
      const rows = found.flat().slice(0, limit);
      const ids = rows.map(({ account }) => account);
      const players = await accounts.find({ id: { $in: ids }, ...NOT_DELETING }).toArray();
      const nicknames = new Map(players.map(({ id, nickname }) => [id, nickname]));
      return rows.flatMap((row): ListedScore[] =>
        nicknames.has(row.account) ? [{ ...row, nickname: nicknames.get(row.account)! }] : [],
      );
    },
    countBetter: (board, position) => count(rangesBeyond(board, position, '$lt').slice(0, 3)),
    countTiedBefore: (board, position) => count(rangesBeyond(board, position, '$lt').slice(3)),
    async rankDailiesByTime(game) {
      const untimed = { board: new RegExp(`^${game}/\\d+/daily/`), third: 0, seconds: { $gt: 0 } };
      await scores.updateMany(untimed, [{ $set: { third: '$seconds' } }], { hint: BY_RANK });
    },
    remove: async (account, game) => (await scores.deleteMany({ account, game })).deletedCount,
    async claim(claim) {
      await whileAccountExists(db, claim.account, unlessDuplicateKey(claims.insertOne({ ...claim })));
    },
    claimsOn: (fingerprint) => claims.find({ fingerprint }, { ...ROW, sort: { _id: 1 } }).toArray(),
    async markClaimsRemoved(account, game) {
      await claims.updateMany({ account, game: game && { $in: [game, ''] } }, { $set: { removed: 1 } });
    },
  };
}
