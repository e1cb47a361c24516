import { canRead } from '../../progress/archive.ts';
import type { Placing, Submission } from '../../progress/board-protocol.ts';
import { latestDay } from '../../progress/career/days.ts';
import type { GameManifest } from '../../progress/game-manifest.ts';
import { unique } from '../../progress/group.ts';
import type { Result } from '../../progress/records.ts';
import { hasIntactReplay, unpackReplay } from '../../progress/replays.ts';
import type { Answer, Answers, Standing } from '../../storage/answers.ts';
import type { History } from '../../storage/history.ts';
import type { Outbox, Queued } from '../../storage/outbox.ts';
import { causeOf, type CloudError } from '../cloud/error.ts';
import { isSameMember, type Member } from '../cloud/member.ts';
import { Publisher } from '../publisher.ts';
import { beats, type Bid, bidsOf, contenders, dayPlayed } from './queue.ts';

export interface CourierParts {
  manifests: GameManifest[];
  /** Undefined while sync is off. */
  member(): Member | undefined;
  /** The server says that the account has left the leaderboards. */
  left(): void;
  submit(tag: string, submission: Submission): Promise<Placing[]>;
  outbox: Outbox;
  history: History;
  answers: Answers;
}

export interface Answered {
  result: Result;
  answer: Answer;
}

/** The daily's date has begun nowhere by the server's clock, or the run's result has yet to sync. */
const TOO_EARLY = 425;
/** Refusals that say nothing of the run. */
const ABOUT_THE_ACCOUNT = new Set(['signed-out', 'banned', 'off-the-boards']);
const RESULTS_AT_ONCE = 500;

/** Takes the results in the `ranking` lane to the server, the latest first. Its news is the run just answered, if any. */
export class Courier extends Publisher<Answered | undefined> {
  /** Of the results in hand, those still to be sent. */
  waiting: Result[] = [];
  /** For the account that is signed in. */
  refused: Answered[] = [];
  /** Why the queue stands still. */
  cause?: string;
  /** The next sync will queue every result, and nothing is sent before it. */
  awaitsSync = false;
  /** These go last, so that a run which the server chokes on, or cannot take yet, holds up no other. */
  readonly #troubled = new Set<string>();

  constructor(private readonly parts: CourierParts) {
    super();
  }

  /** Empties the queue, or rejects at the first failure that may pass. */
  async deliver(): Promise<void> {
    try {
      const member = this.parts.member();
      if (member?.joined !== undefined)
        await this.#sendAll(member).catch((error) => this.#noteLeaving(member, error));
      else if (member) await this.parts.outbox.endRound();
      this.waiting = [];
      this.cause = undefined;
    } catch (error) {
      this.cause = causeOf(error);
      throw error;
    } finally {
      this.tell(undefined);
    }
  }

  /** Puts refused runs back in the queue. */
  async requeue(refused: Answered[]): Promise<void> {
    await this.parts.outbox.add(
      'ranking',
      refused.map(({ result }) => result.id),
    );
    await this.parts.answers.forget(refused.map(({ answer }) => answer));
  }

  #isCurrent(member: Member): boolean {
    return isSameMember(member, this.parts.member());
  }

  /** Rethrows any other failure. */
  #noteLeaving(member: Member, error: CloudError): void {
    if (error.code !== 'off-the-boards') throw error;
    if (this.#isCurrent(member)) this.parts.left();
  }

  async #sendAll(member: Member): Promise<void> {
    const { account, device, joined } = member;
    const { outbox, answers, history } = this.parts;
    const refusals = new Map((await answers.refusals(account)).map((answer) => [answer.result, answer]));
    const refused = await history.results([...refusals.keys()]);
    this.refused = refused.map((result) => ({ result, answer: refusals.get(result.id)! }));
    const early = new Set<string>();
    for (const skipped of [this.#troubled, new Set<string>()]) {
      const skips = (id: string): boolean => skipped.has(id) || early.has(id);
      while (this.#isCurrent(member)) {
        const queued = await outbox.peek('ranking', RESULTS_AT_ONCE, { latestFirst: true, skips });
        // It is read second, so that a new round's results never meet the standings of the last.
        const round = await outbox.round(device);
        this.awaitsSync = round?.joined !== joined;
        if (!round || this.awaitsSync) return;
        if (queued.length === 0) break;
        await this.#sendSome(member, round.id, queued, early);
      }
    }
  }

  /** A daily that has not begun stays queued, and its id is added to `early`. */
  async #sendSome(member: Member, round: string, queued: Queued[], early: Set<string>): Promise<void> {
    const { account } = member;
    const { manifests, outbox, answers } = this.parts;
    const now = Date.now();
    const stored = new Map(
      queued.flatMap(({ rows }) => rows as Result[]).map((result) => [result.id, result]),
    );
    const results = [...stored.values()].filter(
      (result) => canRead('runs', result) && hasIntactReplay(result),
    );
    for (const { id, day } of results) if (day && day > latestDay(now)) early.add(id);
    const answered = await answers.answersTo(
      account,
      results.map(({ id }) => id),
    );
    const inTheRunning = results.filter(({ id }) => !early.has(id) && !answered.get(id)?.refusal);
    const bids = new Map(inTheRunning.map((result) => [result, bidsOf(manifests, result, now)]));
    const standings = await answers.standingsOn(
      account,
      round,
      unique([...bids.values()].flat().map(({ board }) => board)),
    );

    for (this.waiting = contenders(bids, standings); this.waiting.length > 0;) {
      if (!this.#isCurrent(member)) return;
      const [result, ...rest] = this.waiting;
      const answer = await this.#send(account, result);
      if (answer.placings) await answers.keep(raised(standings, bids.get(result)!));
      else await answers.refuse(answer);
      bids.delete(result);
      // A run that is refused gives way to the next best.
      this.waiting = answer.placings ? rest : contenders(bids, standings);
      if (answer.refusal) this.refused.push({ result, answer });
      this.cause = undefined;
      this.tell({ result, answer });
    }
    await outbox.remove(queued.filter(({ key }) => !early.has(String(key))));
  }

  async #send(account: string, result: Result): Promise<Answer> {
    const answer: Answer = { account, result: result.id };
    try {
      const submission = {
        replay: JSON.stringify(unpackReplay(result)),
        day: dayPlayed(result),
        result: result.id,
      };
      return { ...answer, placings: await this.parts.submit(result.game, submission) };
    } catch (error) {
      const { passing, status, code, message } = error as CloudError;
      if (status >= 500 || status === TOO_EARLY || code === 'too-slow') this.#troubled.add(result.id);
      if (passing || status === TOO_EARLY || ABOUT_THE_ACCOUNT.has(code)) throw error;
      return { ...answer, refusal: message };
    }
  }
}

/** Enters the bids that the server has taken. Returns the standings that changed. */
const raised = (standings: ReadonlyMap<string, Standing>, bids: Bid[]): Standing[] =>
  bids.flatMap(({ board, contest, figures }) => {
    const standing = standings.get(board)!;
    if (!beats(figures, standing.figures[contest])) return [];
    standing.figures[contest] = figures;
    return standing;
  });
