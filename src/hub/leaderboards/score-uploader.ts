import type { Message } from '../../core/catalogue.ts';
import { canRead } from '../../progress/archive.ts';
import type { LeaderboardRank, Submission } from '../../progress/board-protocol.ts';
import { unique } from '../../progress/collections.ts';
import { latestDay } from '../../progress/days.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { beats } from '../../progress/leaderboards.ts';
import type { Result } from '../../progress/records.ts';
import { hasIntactReplay, unpackReplay } from '../../progress/replays.ts';
import type { Outbox, QueuedRecord } from '../../storage/outbox.ts';
import type { RunHistory } from '../../storage/run-history.ts';
import type { SubmissionReply, SubmissionStore, SubmittedBests } from '../../storage/submission-store.ts';
import { causeOf, type CloudError } from '../cloud/error.ts';
import { isSameIdentity, type SyncIdentity } from '../cloud/session.ts';
import { Observable } from '../state/observable.ts';
import { type BoardScore, boardScoresOf, dayPlayed, worthUploading } from './candidates.ts';

export interface UploaderOptions {
  manifests: GameManifest[];
  /** Undefined while sync is off. */
  identity(): SyncIdentity | undefined;
  /** The server says that the account has left the leaderboards. */
  onLeft(): void;
  submit(tag: string, submission: Submission): Promise<LeaderboardRank[]>;
  outbox: Outbox;
  history: RunHistory;
  submissions: SubmissionStore;
}

export interface UploadedRun {
  result: Result;
  reply: SubmissionReply;
}

/** The daily's date has begun nowhere by the server's clock, or the run's result has yet to sync. */
const TOO_EARLY = 425;
/** Refusals that say nothing of the run. */
const ABOUT_THE_ACCOUNT = new Set(['signed-out', 'banned', 'off-the-boards']);
const RESULTS_AT_ONCE = 500;

/** Uploads the results in the `ranking` queue, the latest first. Listeners get the run just uploaded, if any. */
export class ScoreUploader extends Observable<UploadedRun | undefined> {
  /** Of the results read from the outbox, those still to be sent. */
  waiting: Result[] = [];
  /** For the account that is signed in. */
  refused: UploadedRun[] = [];
  /** Why uploading has stopped. */
  cause?: Message;
  /** The next sync will queue every result, and nothing is sent before it. */
  awaitsSync = false;
  /** These go last, so that a run which the server fails on, or cannot take yet, holds up no other. */
  readonly #deferred = new Set<string>();

  constructor(private readonly options: UploaderOptions) {
    super();
  }

  /** Empties the queue, or rejects at the first temporary failure. */
  async uploadAll(): Promise<void> {
    try {
      const identity = this.options.identity();
      if (identity?.joined !== undefined)
        await this.#sendAll(identity).catch((error) => this.#handleLeaving(identity, error));
      else if (identity) await this.options.outbox.endUploadRound();
      this.waiting = [];
      this.cause = undefined;
    } catch (error) {
      this.cause = causeOf(error);
      throw error;
    } finally {
      this.notify(undefined);
    }
  }

  /** Puts refused runs back in the queue. */
  async requeue(refused: UploadedRun[]): Promise<void> {
    await this.options.outbox.add(
      'ranking',
      refused.map(({ result }) => result.id),
    );
    await this.options.submissions.removeReplies(refused.map(({ reply }) => reply));
  }

  #isCurrent(identity: SyncIdentity): boolean {
    return isSameIdentity(identity, this.options.identity());
  }

  /** Rethrows any other failure. */
  #handleLeaving(identity: SyncIdentity, error: CloudError): void {
    if (error.code !== 'off-the-boards') throw error;
    if (this.#isCurrent(identity)) this.options.onLeft();
  }

  async #sendAll(identity: SyncIdentity): Promise<void> {
    const { account, device, joined } = identity;
    const { outbox, submissions, history } = this.options;
    const refusals = new Map((await submissions.refusals(account)).map((reply) => [reply.result, reply]));
    const refused = await history.results([...refusals.keys()]);
    this.refused = refused.map((result) => ({ result, reply: refusals.get(result.id)! }));
    const early = new Set<string>();
    for (const skipped of [this.#deferred, new Set<string>()]) {
      const skips = (id: string): boolean => skipped.has(id) || early.has(id);
      while (this.#isCurrent(identity)) {
        const queued = await outbox.peek('ranking', RESULTS_AT_ONCE, { latestFirst: true, skips });
        // Read after the queue, so that a new round's results are never compared with the last round's bests.
        const round = await outbox.round(device);
        this.awaitsSync = round?.joined !== joined;
        if (!round || this.awaitsSync) return;
        if (queued.length === 0) break;
        await this.#sendSome(identity, round.id, queued, early);
      }
    }
  }

  /** A daily that has not begun stays queued, and its id is added to `early`. */
  async #sendSome(
    identity: SyncIdentity,
    round: string,
    queued: QueuedRecord[],
    early: Set<string>,
  ): Promise<void> {
    const { account } = identity;
    const { manifests, outbox, submissions } = this.options;
    const now = Date.now();
    const stored = new Map(
      queued.flatMap(({ rows }) => rows as Result[]).map((result) => [result.id, result]),
    );
    const results = [...stored.values()].filter(
      (result) => canRead('runs', result) && hasIntactReplay(result),
    );
    for (const { id, day } of results) if (day && day > latestDay(now)) early.add(id);
    const replies = await submissions.repliesTo(
      account,
      results.map(({ id }) => id),
    );
    const candidates = results.filter(({ id }) => !early.has(id) && !replies.get(id)?.refusal);
    const scores = new Map(candidates.map((result) => [result, boardScoresOf(manifests, result, now)]));
    const bests = await submissions.bestsOn(
      account,
      round,
      unique([...scores.values()].flat().map(({ board }) => board)),
    );

    for (this.waiting = worthUploading(scores, bests); this.waiting.length > 0;) {
      if (!this.#isCurrent(identity)) return;
      const [result, ...rest] = this.waiting;
      const reply = await this.#send(account, result);
      if (reply.placings) await submissions.putBests(raiseBests(bests, scores.get(result)!));
      else await submissions.addRefusal(reply);
      scores.delete(result);
      // A run that is refused gives way to the next best.
      this.waiting = reply.placings ? rest : worthUploading(scores, bests);
      if (reply.refusal) this.refused.push({ result, reply });
      this.cause = undefined;
      this.notify({ result, reply });
    }
    await outbox.remove(queued.filter(({ key }) => !early.has(String(key))));
  }

  async #send(account: string, result: Result): Promise<SubmissionReply> {
    const reply: SubmissionReply = { account, result: result.id };
    try {
      const submission = {
        replay: JSON.stringify(unpackReplay(result)),
        day: dayPlayed(result),
        result: result.id,
      };
      return { ...reply, placings: await this.options.submit(result.game, submission) };
    } catch (error) {
      const { isTemporary, status, code, message, reason } = error as CloudError;
      if (status >= 500 || status === TOO_EARLY || code === 'too-slow') this.#deferred.add(result.id);
      if (isTemporary || status === TOO_EARLY || ABOUT_THE_ACCOUNT.has(code)) throw error;
      return { ...reply, refusal: message, reason };
    }
  }
}

/** Records the scores that the server has taken. Returns the bests that changed. */
const raiseBests = (bests: ReadonlyMap<string, SubmittedBests>, scores: BoardScore[]): SubmittedBests[] =>
  scores.flatMap(({ board, attemptKey, figures }) => {
    const best = bests.get(board)!;
    if (!beats(figures, best.figures[attemptKey])) return [];
    best.figures[attemptKey] = figures;
    return best;
  });
