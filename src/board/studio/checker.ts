import type { Message } from '../../core/catalogue.ts';
import type { GameError } from '../../core/errors.ts';
import type { Grid } from '../../logic/grid.ts';
import type { Suggestion, Verdict } from './solving/methods.ts';
import type { TimedWorker } from './timed-worker.ts';

/** In milliseconds. A search for a suggestion winds up after `suggesting`, and is ended after `lastSuggestion`. */
export const TIME_LIMITS = {
  quick: 2000,
  long: 60_000,
  rating: 10_000,
  suggesting: 2000,
  lastSuggestion: 10_000,
};

/** What is known of the board being drawn. An answer about an earlier board is never shown. */
export class Checker {
  verdict: Verdict | undefined;
  suggestion: Suggestion<Grid> | 'none' | undefined;
  /** Why the worker gave no answer. */
  failure: Message | undefined;
  isWorking = false;
  /** An undecided board has had all the time that it can get. */
  hasLookedLonger = false;
  #puzzle: Grid | undefined;
  #lastJob = 0;

  constructor(
    private readonly worker: TimedWorker,
    private readonly changed: () => void,
  ) {}

  /** Without a puzzle, it only forgets the last. */
  async check(puzzle: Grid | undefined, milliseconds = TIME_LIMITS.quick): Promise<void> {
    this.#puzzle = puzzle;
    this.verdict = this.suggestion = undefined;
    this.hasLookedLonger = milliseconds === TIME_LIMITS.long;
    await this.#work(async (isWanted) => {
      if (!puzzle) return this.worker.cancel();
      const verdict = await this.worker.run(milliseconds, (client) => client.call('examine', puzzle));
      if (!isWanted()) return;
      this.verdict = verdict ?? { kind: 'undecided' };
      if (verdict?.kind !== 'one') return;
      this.changed();
      verdict.difficulty = await this.worker.run(TIME_LIMITS.rating, (client) => client.call('rate', puzzle));
    });
  }

  lookLonger(): Promise<void> {
    return this.check(this.#puzzle, TIME_LIMITS.long);
  }

  suggest(): Promise<void> {
    return this.#work(async (isWanted) => {
      const found = await this.worker.run(TIME_LIMITS.lastSuggestion, (client) =>
        client.call('suggest', this.#puzzle!, TIME_LIMITS.suggesting),
      );
      if (isWanted()) this.suggestion = found ?? 'none';
    });
  }

  close(): void {
    void this.check(undefined);
    this.worker.close();
  }

  async #work(job: (isWanted: () => boolean) => Promise<void>): Promise<void> {
    const id = ++this.#lastJob;
    const isWanted = (): boolean => id === this.#lastJob;
    [this.isWorking, this.failure] = [true, undefined];
    const failure = await job(isWanted).catch((error: GameError) => error.reason);
    if (!isWanted()) return;
    [this.isWorking, this.failure] = [false, failure ?? undefined];
    this.changed();
  }
}
