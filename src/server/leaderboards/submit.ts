import type { LeaderboardRank } from '../../progress/board-protocol.ts';
import { sum } from '../../progress/collections.ts';
import { leaderboardsEarned, rankingOf, sumsStars } from '../../progress/leaderboards.ts';
import { metricValue } from '../../progress/stats/ranking.ts';
import { levelKeyOf } from '../../progress/stats/scoring.ts';
import { requireActive } from '../accounts/authenticate.ts';
import { ApiError, unranked } from '../errors.ts';
import { loadGame } from '../games.ts';
import { leaderboardErrors } from '../messages/leaderboards.ts';
import type { ServerContext } from '../route.ts';
import type { OnGrowth } from '../storage-limiter.ts';
import type { AccountRow, ScoreRow } from '../store/tables.ts';
import { claimRun, type VerifiedSubmission } from './claims.ts';
import { type LeaderboardId, negateDescending, storeKeyOf } from './layout.ts';
import type { VerifiedRun } from './verify.ts';

/** Roughly the size of a score's row and its claim, without the replay. */
const BYTES_A_ROW = 500;

type ScoreValues = Pick<ScoreRow, 'seconds' | 'stars'> & { values: number[] };

function bestRun({ manifest, period }: LeaderboardId, { report }: VerifiedRun): ScoreValues {
  const values = rankingOf(manifest, period).map((key) => metricValue({ report }, key));
  return { values, seconds: report.time, stars: null };
}

/** Only the best try at each level or daily counts, so no run adds twice. */
function withStars({ setup, pack, report, daily }: VerifiedRun, held?: ScoreRow): ScoreValues {
  const attempt = daily ?? levelKeyOf({ setup, pack })!;
  const stars: Record<string | number, number> = JSON.parse(held?.stars ?? '{}');
  stars[attempt] = Math.max(stars[attempt] ?? 0, report.stars);
  return { values: [sum(Object.values(stars))], seconds: null, stars: JSON.stringify(stars) };
}

export function requireOnLeaderboards(account: AccountRow | undefined): AccountRow {
  if (requireActive(account).leaderboards === 0)
    throw new ApiError(403, 'off-the-boards', leaderboardErrors.optedOut);
  return account!;
}

/** Every step can be repeated, so sending a run again finishes whatever a crash left undone. */
export async function storeScores(
  { store, now }: ServerContext,
  submission: VerifiedSubmission,
  onGrowth: OnGrowth,
): Promise<LeaderboardRank[]> {
  const { account, game, verified } = submission;
  const { replay, daily = null } = verified;
  const { manifest, definition } = await loadGame(game);
  const run = { ...verified, day: verified.daily, ranked: true };
  const earned = leaderboardsEarned(manifest, run, submission.day);
  if (earned.length === 0)
    throw unranked(verified.report.score === 0 ? leaderboardErrors.noScore : leaderboardErrors.noStar);
  onGrowth(earned.length * (BYTES_A_ROW + replay.length));

  const placings: LeaderboardRank[] = [];
  for (const board of leaderboardsEarned(manifest, run, await claimRun(store, submission))) {
    const leaderboard = { ...board, manifest, rules: definition.rules.version };
    const improved = await store.boards.putIfBetter(storeKeyOf(leaderboard), account, (held) => {
      const { values, ...details } = sumsStars(manifest, board.period)
        ? withStars(verified, held)
        : bestRun(leaderboard, verified);
      const [first, second = 0, third = 0] = negateDescending(leaderboard, values);
      return { game, first, second, third, date: now(), daily, replay, ...details };
    });
    const own = await store.boards.around(storeKeyOf(leaderboard), { id: account, nickname: '' }, 0);
    for (const { rank } of own) placings.push({ ...board, rank, improved });
  }

  // The player may have left, or been banned, while the run was checked.
  const player = await store.accounts.get(account);
  if (player?.banned || player?.leaderboards === 0) await store.scores.remove(account);
  requireOnLeaderboards(player);
  if (placings.some(({ improved }) => improved)) await store.progress.touch(account);
  return placings;
}
