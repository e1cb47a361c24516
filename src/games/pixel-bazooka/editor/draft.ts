import { safeParse } from 'valibot';
import { formatLevel } from '../level/format.ts';
import { draftSchema } from '../level/schema.ts';
import type { Level } from '../level/types.ts';

/** A level in the making, with its history. Each state that it keeps is within the format's limits. */
export class Draft {
  /** What shows: the last kept state, with any change on trial. */
  level: Level;
  readonly #states: Level[];
  #at = 0;

  /** `kept` hears each state that should be stored. */
  constructor(
    level: Level,
    private readonly kept: (level: Level) => void,
  ) {
    this.#states = [(this.level = level)];
  }

  /** Shows a change, in place of any other on trial. */
  attempt(change: (level: Level) => void): void {
    this.level = structuredClone(this.#states[this.#at]);
    change(this.level);
  }

  revert(): void {
    this.level = this.#states[this.#at];
  }

  /** Keeps the change on trial, or drops it and returns the limit that it breaks. */
  commit(): string | undefined {
    const { issues } = safeParse(draftSchema, this.level);
    if (!issues && formatLevel(this.level) !== formatLevel(this.#states[this.#at])) {
      this.#states.splice(++this.#at, Infinity, this.level);
      this.kept(this.level);
    }
    this.revert();
    return issues?.[0].message;
  }

  /** -1 is undo, and 1 is redo. */
  canStep(by: number): boolean {
    return this.#at + by in this.#states;
  }

  step(by: number): void {
    if (!this.canStep(by)) return;
    this.#at += by;
    this.revert();
    this.kept(this.level);
  }
}
