import { rulesFor } from '../../core/game.ts';
import type { LeaderboardRank } from '../../progress/board-protocol.ts';
import { sum } from '../../progress/collections.ts';
import { addsUp, beats, leaderboardsEarned, rankingOf } from '../../progress/leaderboards.ts';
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

const valuesOf = (id: LeaderboardId, { report }: VerifiedRun): number[] =>
  rankingOf(id.manifest, id).map((key) => metricValue({ report }, key));

const bestRun = (id: LeaderboardId, run: VerifiedRun): ScoreValues => ({
  values: valuesOf(id, run),
  seconds: run.report.time,
  stars: null,
});

/** Only the best try at each level or daily counts, so no run adds twice. A try with one value is stored as a number. */
function addedUp(id: LeaderboardId, run: VerifiedRun, held?: ScoreRow): ScoreValues {
  const attempt = run.daily ?? levelKeyOf(run)!;
  const bests: Record<string | number, number | number[]> = JSON.parse(held?.stars ?? '{}');
  const values = valuesOf(id, run);
  if (beats(values, attempt in bests ? [bests[attempt]].flat() : undefined))
    bests[attempt] = values.length > 1 ? values : values[0];
  const tries = Object.values(bests).map((best) => [best].flat());
  const sums = values.map((_, index) => sum(tries.map((best) => best[index])));
  return { values: sums, seconds: null, stars: JSON.stringify(bests) };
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
    const leaderboard = { ...board, manifest, rules: rulesFor(definition, verified.setup).version };
    const improved = await store.boards.putIfBetter(storeKeyOf(leaderboard), account, (held) => {
      const { values, ...details } = addsUp(manifest, board)
        ? addedUp(leaderboard, verified, held)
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
