// Decides which account a run belongs to. A shared link holds the whole replay, so sending it first proves nothing.
import type { Day } from '../../progress/days.ts';
import { ApiError, unranked } from '../errors.ts';
import { leaderboardErrors } from '../messages/leaderboards.ts';
import type { Store } from '../store/open.ts';
import type { VerifiedRun } from './verify.ts';

export interface VerifiedSubmission {
  account: string;
  game: string;
  verified: VerifiedRun;
  /** When it was played. */
  day: Day;
  /** See `Submission`. */
  result?: string;
}

/** The app stores a result for a run that was played in it, and none for one that was watched. */
async function requirePlayed(
  { progress }: Store,
  { account, game, verified, result }: VerifiedSubmission,
): Promise<void> {
  const stored = result === undefined ? undefined : await progress.resultOf(account, result);
  if (result !== undefined && !stored) throw new ApiError(425, 'not-synced', leaderboardErrors.notSynced);
  const { score, time } = verified.report;
  if (stored?.game !== game || stored.report?.score !== score || stored.report.time !== time)
    throw new ApiError(409, 'already-sent', leaderboardErrors.alreadySent);
}

/** Returns the day that the account first filed the run under, so that sending it again wins no place in a later week. */
export async function claimRun(store: Store, submission: VerifiedSubmission): Promise<Day> {
  const { account, game, verified, day } = submission;
  const fingerprint = verified.distinctive ? verified.fingerprint : `${verified.fingerprint}/${account}`;
  const claims = await store.scores.claimsOn(fingerprint);
  const own = claims.find((other) => other.account === account);
  if (own?.removed) throw unranked(leaderboardErrors.removed);
  if (own) return own.day || day;
  if (claims.length > 0) await requirePlayed(store, submission);
  await store.scores.claim({ fingerprint, account, game, day, removed: 0 });
  return day;
}
