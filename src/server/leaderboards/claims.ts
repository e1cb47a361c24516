// Whose a run is. A shared link gives a run away whole, so who sent it first proves nothing.
import type { Day } from '../../progress/days.ts';
import { ApiError } from '../errors.ts';
import type { Store } from '../store/open.ts';
import { unranked, type VerifiedRun } from './verify.ts';

export interface VerifiedSubmission {
  account: string;
  game: string;
  verdict: VerifiedRun;
  /** When it was played. */
  day: Day;
  /** See `Submission`. */
  result?: string;
}

/** The app stores a result for a run that was played in it, and none for one that was watched. */
async function requirePlayed(
  { progress }: Store,
  { account, game, verdict, result }: VerifiedSubmission,
): Promise<void> {
  const stored = result === undefined ? undefined : await progress.resultOf(account, result);
  if (result !== undefined && !stored)
    throw new ApiError(425, 'not-synced', 'This run can rank once it has been synced.');
  const { score, time } = verdict.report;
  if (stored?.game !== game || stored.report?.score !== score || stored.report.time !== time)
    throw new ApiError(409, 'already-sent', 'Another player has already sent this run.');
}

/** Returns the day that the account first filed the run under, so that sending it again wins no place in a later week. */
export async function claimRun(store: Store, entry: VerifiedSubmission): Promise<Day> {
  const { account, game, verdict, day } = entry;
  const fingerprint = verdict.distinctive ? verdict.fingerprint : `${verdict.fingerprint}/${account}`;
  const claims = await store.scores.claimsOn(fingerprint);
  const own = claims.find((other) => other.account === account);
  if (own?.removed) throw unranked('the server’s owner has removed it');
  if (own) return own.day || day;
  if (claims.length > 0) await requirePlayed(store, entry);
  await store.scores.claim({ fingerprint, account, game, day, removed: 0 });
  return day;
}
