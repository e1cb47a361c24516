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

/** The best figures that a server has taken from this device for one board: by level or daily where stars add up. */
export interface SubmittedBests {
  account: string;
  board: string;
  /** The id of the `Round` in which it took them. */
  round?: string;
  figures: Record<string, number[]>;
}

/** A database apart from the progress, since no game, backup or sync has a use for it. */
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
    const answers = await this.answers.bulkGet(results.map((result): [string, string] => [account, result]));
    return new Map(answers.flatMap((answer) => (answer ? [[answer.result, answer]] : [])));
  }

  async refusals(account: string): Promise<SubmissionReply[]> {
    return (await this.answers.orderBy('refusal').toArray()).filter((answer) => answer.account === account);
  }

  async addRefusal(answer: SubmissionReply): Promise<void> {
    await this.answers.put(answer);
  }

  removeReplies(answers: SubmissionReply[]): Promise<void> {
    return this.answers.bulkDelete(answers.map(({ account, result }) => [account, result]));
  }

  /** By board, with an empty one for each that has none from this round. */
  async bestsOn(account: string, round: string, boards: string[]): Promise<Map<string, SubmittedBests>> {
    const stored = await this.standings.bulkGet(boards.map((board): [string, string] => [account, board]));
    return new Map(
      boards.map((board, index) => [
        board,
        stored[index]?.round === round ? stored[index] : { account, board, round, figures: {} },
      ]),
    );
  }

  async putBests(standings: SubmittedBests[]): Promise<void> {
    await this.standings.bulkPut(standings);
  }
}
