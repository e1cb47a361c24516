// Loading this starts the uploader. It sends nothing while sync is off, or the account is off the leaderboards.
import { manifests } from '../../games/index.ts';
import { Outbox } from '../../storage/outbox.ts';
import { RunHistory } from '../../storage/run-history.ts';
import { SubmissionStore } from '../../storage/submission-store.ts';
import { connection } from '../cloud/connection.ts';
import { RetryScheduler } from '../cloud/retry-scheduler.ts';
import { isSameIdentity } from '../cloud/session.ts';
import { currentStorage } from '../profiles/current.ts';
import { submissionsDatabaseName } from '../profiles/keys.ts';
import { store } from '../state/store.ts';
import { submit } from './api.ts';
import { ScoreUploader, type UploadedRun } from './score-uploader.ts';

export const uploader = new ScoreUploader({
  manifests,
  identity: () => connection.identity,
  onLeft: () => connection.update({ ...connection.session!.account, leaderboards: false }),
  submit,
  outbox: new Outbox(currentStorage),
  history: new RunHistory(currentStorage),
  submissions: new SubmissionStore(submissionsDatabaseName(currentStorage)),
});
const scheduler = new RetryScheduler(() => uploader.uploadAll());

/** Puts refused runs back in the queue. */
export async function sendAgain(refused: UploadedRun[]): Promise<void> {
  await uploader.requeue(refused);
  scheduler.now();
}

let known = connection.identity;
connection.subscribe(() => {
  // A sync may have begun a round.
  if (isSameIdentity(known, connection.identity)) scheduler.soon(0);
  else scheduler.now();
  known = connection.identity;
});
store.subscribe(() => scheduler.soon(0));
addEventListener('online', () => scheduler.now());
scheduler.now();
