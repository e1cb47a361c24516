import type { Career } from '../../progress/career/types.ts';
import type { Result } from '../../progress/records.ts';
import type { Placing, Submission } from '../../progress/board-protocol.ts';
import type { Answer, Answers } from '../../storage/answers.ts';
import { causeOf, type CloudError } from '../cloud/error.ts';
import { Publisher } from '../publisher.ts';
import { dayPlayed, queueOf } from './queue.ts';

export interface CourierParts {
  careers: Career[];
  /** Undefined while sync is off. */
  account(): string | undefined;
  results(): readonly Result[];
  replayOf(id: string): Promise<string | undefined>;
  submit(tag: string, submission: Submission): Promise<Placing[]>;
  answers: Pick<Answers, 'read' | 'write'>;
}

/** The daily's date has begun on this device, and nowhere else. */
const TOO_EARLY = 425;

/** Takes the queued runs to the server one at a time, and keeps its answers. Its news is the run just answered, if any. */
export class Courier extends Publisher<Result | undefined> {
  /** By result, for the account that is signed in. */
  answers = new Map<string, Answer>();
  /** Why the queue stands still. */
  cause?: string;
  /** A synced result can arrive ahead of its log. Each round looks at these again. */
  readonly #incomplete = new Set<string>();
  /** These go last, so that a run which the server chokes on holds up no other. */
  readonly #troubled = new Set<string>();

  constructor(private readonly parts: CourierParts) {
    super();
  }

  /** The runs that wait, in the order of their sending. */
  queue(careers = this.parts.careers): Result[] {
    const { answers } = this;
    const isTroubled = ({ id }: Result): number => Number(this.#troubled.has(id));
    return queueOf(careers, this.parts.results(), {
      isOut: (id) => this.#incomplete.has(id) || answers.get(id)?.refusal !== undefined,
      isAnswered: (id) => answers.has(id),
    }).toSorted((a, b) => isTroubled(a) - isTroubled(b));
  }

  /** Empties the queue, or rejects at the first failure that may pass. */
  async deliver(): Promise<void> {
    try {
      const account = this.parts.account();
      if (account) await this.#sendAll(account);
      this.cause = undefined;
    } catch (error) {
      this.cause = causeOf(error);
      throw error;
    } finally {
      this.tell(undefined);
    }
  }

  async #sendAll(account: string): Promise<void> {
    const { parts } = this;
    this.answers = await parts.answers.read(account);
    this.#incomplete.clear();
    let queue = this.queue();
    while (queue.length > 0) {
      const [result] = queue;
      const replay = await parts.replayOf(result.id);
      if (parts.account() !== account) return;
      if (replay === undefined) this.#incomplete.add(result.id);
      else await this.#send(account, result, replay);
      queue = this.answers.get(result.id)?.placings ? queue.slice(1) : this.queue();
    }
  }

  async #send(account: string, result: Result, replay: string): Promise<void> {
    const answer: Answer = { account, result: result.id };
    try {
      answer.placings = await this.parts.submit(result.game, { replay, day: dayPlayed(result) });
    } catch (error) {
      const { passing, status, code, message } = error as CloudError;
      if (status >= 500 || status === TOO_EARLY) this.#troubled.add(result.id);
      if (passing || status === TOO_EARLY || code === 'signed-out') throw error;
      answer.refusal = message;
    }
    await this.parts.answers.write(answer);
    this.answers.set(result.id, answer);
    this.cause = undefined;
    this.tell(result);
  }
}
