import type { LeaderboardRank } from '../../progress/board-protocol.ts';
import { leaderboardsEarned, rankingOf, sumsStars } from '../../progress/leaderboards.ts';
import { metricValue } from '../../progress/stats/ranking.ts';
import { requireActive } from '../accounts/authenticate.ts';
import { GAMES } from '../games.ts';
import type { OnGrowth } from '../storage-limiter.ts';
import { ApiError } from '../errors.ts';
import type { ServerContext } from '../route.ts';
import type { AccountRow, ScoreRow } from '../store/tables.ts';
import { claimRun, type VerifiedSubmission } from './claims.ts';
import { unranked, type VerifiedRun } from './verify.ts';
import { negateDescending, storeKeyOf, type LeaderboardId } from './layout.ts';

/** A row and a claim, without the replay. */
const BYTES_A_ROW = 500;

type ScoreValues = Pick<ScoreRow, 'seconds' | 'stars'> & { values: number[] };

function bestRun({ manifest, period }: LeaderboardId, { report }: VerifiedRun): ScoreValues {
  return {
    values: rankingOf(manifest, period).map((key) => metricValue({ report }, key)),
    seconds: report.time,
    stars: null,
  };
}

/** Only the best try at each level or daily counts, so no run adds twice. */
function withStars({ setup, report, daily }: VerifiedRun, held?: ScoreRow): ScoreValues {
  const contest = daily ?? setup.level!;
  const stars: Record<string | number, number> = JSON.parse(held?.stars ?? '{}');
  stars[contest] = Math.max(stars[contest] ?? 0, report.stars);
  return {
    values: [Object.values(stars).reduce((sum, some) => sum + some)],
    seconds: null,
    stars: JSON.stringify(stars),
  };
}

export function requireOnBoards(account: AccountRow | undefined): AccountRow {
  if (requireActive(account).leaderboards === 0)
    throw new ApiError(403, 'off-the-boards', 'This account has left the leaderboards.');
  return account!;
}

/** Every step can be repeated, so sending a run again finishes whatever a crash left undone. */
export async function storeScores(
  { store, now }: ServerContext,
  entry: VerifiedSubmission,
  onGrowth: OnGrowth,
): Promise<LeaderboardRank[]> {
  const { account, game, verdict } = entry;
  const { manifest, definition } = GAMES[game];
  const run = { ...verdict, day: verdict.daily, ranked: true };
  const earned = leaderboardsEarned(manifest, run, entry.day);
  if (earned.length === 0)
    throw unranked(verdict.report.score === 0 ? 'it scored nothing' : 'it earned no star');
  onGrowth(earned.length * (BYTES_A_ROW + verdict.replay.length));

  const placings: LeaderboardRank[] = [];
  for (const board of leaderboardsEarned(manifest, run, await claimRun(store, entry))) {
    const table = { ...board, manifest, rules: definition.rules.version };
    const improved = await store.boards.putIfBetter(storeKeyOf(table), account, (held) => {
      const { values, ...about } = sumsStars(manifest, board.period)
        ? withStars(verdict, held)
        : bestRun(table, verdict);
      const [first, second = 0, third = 0] = negateDescending(table, values);
      return {
        game,
        first,
        second,
        third,
        date: now(),
        daily: verdict.daily ?? null,
        replay: verdict.replay,
        ...about,
      };
    });
    for (const { rank } of await store.boards.around(storeKeyOf(table), { id: account, nickname: '' }, 0))
      placings.push({ ...board, rank, improved });
  }

  // The player may have left, or been banned, while the run was checked.
  const player = await store.accounts.get(account);
  if (player?.banned || player?.leaderboards === 0) await store.scores.remove(account);
  requireOnBoards(player);
  if (placings.some(({ improved }) => improved)) await store.progress.touch(account);
  return placings;
}
