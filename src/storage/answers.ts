import { Dexie, type Table } from 'dexie';
import type { Placing } from '../progress/board-protocol.ts';

/** What a server said of a run that was sent to its leaderboards. */
export interface Answer {
  account: string;
  /** The id of the run's result. */
  result: string;
  placings?: Placing[];
  /** Why it is not ranked, in the server's words. */
  refusal?: string;
}

/** A database apart from the progress, since no game, backup or sync has a use for it. */
export class Answers extends Dexie {
  declare private answers: Table<Answer, [account: string, result: string]>;

  constructor() {
    super('pocket-arcade-answers', { cache: 'disabled' });
    this.version(1).stores({ answers: '[account+result], account' });
  }

  /** By result. */
  async read(account: string): Promise<Map<string, Answer>> {
    const answers = await this.answers.where({ account }).toArray();
    return new Map(answers.map((answer) => [answer.result, answer]));
  }

  async write(answer: Answer): Promise<void> {
    await this.answers.put(answer);
  }

  forget(answers: Answer[]): Promise<void> {
    return this.answers.bulkDelete(answers.map(({ account, result }) => [account, result]));
  }
}
