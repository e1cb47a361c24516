import { Dexie, type Table } from 'dexie';
import type { Message } from '../core/catalogue.ts';
import type { LeaderboardRank } from '../progress/board-protocol.ts';

/** What a server said of a run that was sent to its leaderboards. */
export interface SubmissionReply {
  account: string;
  /** The id of the run's result. */
  result: string;
  placings?: LeaderboardRank[];
  /** Why it is not ranked, in English. */
  refusal?: string;
  /** The same, for translation. Rows written by earlier releases have none. */
  reason?: Message;
}

/** The best values that a server has accepted from this device on one leaderboard, by level or daily where stars add up. */
export interface SubmittedBests {
  account: string;
  board: string;
  /** The id of the `UploadRound` in which it accepted them. */
  round?: string;
  figures: Record<string, number[]>;
}

/** What the leaderboards have accepted and refused. It is a separate database, since no game, backup or sync needs it. */
export class SubmissionStore extends Dexie {
  /** Refusals. Version 1 also stored an answer for each run that was placed. */
  declare private answers: Table<SubmissionReply, [account: string, result: string]>;
  declare private standings: Table<SubmittedBests, [account: string, board: string]>;

  constructor(name = 'pocket-arcade-answers') {
    super(name, { cache: 'disabled' });
    this.version(2).stores({ answers: '[account+result], account, refusal', standings: '[account+board]' });
  }

  /** By result. */
  async repliesTo(account: string, results: string[]): Promise<Map<string, SubmissionReply>> {
    const replies = await this.answers.bulkGet(results.map((result): [string, string] => [account, result]));
    return new Map(replies.flatMap((reply) => (reply ? [[reply.result, reply]] : [])));
  }

  async refusals(account: string): Promise<SubmissionReply[]> {
    return (await this.answers.orderBy('refusal').toArray()).filter((reply) => reply.account === account);
  }

  async addRefusal(reply: SubmissionReply): Promise<void> {
    await this.answers.put(reply);
  }

  removeReplies(replies: SubmissionReply[]): Promise<void> {
    return this.answers.bulkDelete(replies.map(({ account, result }) => [account, result]));
  }

  /** By board, with an empty one for each that has none from this round. */
  async bestsOn(account: string, round: string, boards: string[]): Promise<Map<string, SubmittedBests>> {
    const stored = await this.standings.bulkGet(boards.map((board): [string, string] => [account, board]));
    const bests = boards.map((board, i) =>
      stored[i]?.round === round ? stored[i] : { account, board, round, figures: {} },
    );
    return new Map(bests.map((best) => [best.board, best]));
  }

  async putBests(bests: SubmittedBests[]): Promise<void> {
    await this.standings.bulkPut(bests);
  }
}
