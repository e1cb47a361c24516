import { safeParse } from 'valibot';
import type { Message } from '../../../core/catalogue.ts';
import { draftSchema, formatLevel } from '../frontier/level/text.ts';
import { asFrontier, type FrontierLevel } from '../frontier/level/types.ts';
import { faultOf } from '../level/schema.ts';
import type { Level } from '../level/types.ts';

/** A level being edited, with its undo history. Each committed state is within the format's limits. */
export class Draft {
  /** What shows: the last committed state, with any previewed change. */
  level: FrontierLevel;
  readonly #states: FrontierLevel[];
  #at = 0;
  /** The group of the last commit. */
  #group: unknown;

  /** `changed` is called with each state that should be saved. */
  constructor(
    level: Level,
    private readonly changed: (level: FrontierLevel) => void,
  ) {
    this.#states = [(this.level = asFrontier(level))];
  }

  /** Shows a change without committing it, in place of any earlier preview. */
  preview(change: (level: FrontierLevel) => void): void {
    this.level = structuredClone(this.#states[this.#at]);
    change(this.level);
  }

  revert(): void {
    this.level = this.#states[this.#at];
  }

  /**
   * Commits the previewed change, or drops it and returns the limit that it breaks.
   * Consecutive commits with the same `group`, such as the letters of a name, are undone as one.
   */
  commit(group?: unknown): Message | undefined {
    const { issues } = safeParse(draftSchema, this.level);
    if (!issues && !this.#isUnchanged()) {
      if (group && group === this.#group) this.#at--;
      // A group may end where it began, and then leaves no step.
      const steps = this.#isUnchanged() ? [] : [this.level];
      this.#states.splice(this.#at + 1, Infinity, ...steps);
      this.#at += steps.length;
      this.#group = steps.length > 0 && group;
      this.changed(this.level);
    }
    this.revert();
    return issues && faultOf(issues[0]);
  }

  /** -1 is undo, and 1 is redo. */
  canStep(by: number): boolean {
    return this.#at + by in this.#states;
  }

  step(by: number): void {
    if (!this.canStep(by)) return;
    this.#at += by;
    this.#group = undefined;
    this.revert();
    this.changed(this.level);
  }

  #isUnchanged(): boolean {
    return formatLevel(this.level) === formatLevel(this.#states[this.#at]);
  }
}
