// In milliseconds.
const SHORTEST = 800;
const LONGEST = 3000;
const STEP = 200;

/** Holds the result dialog back while the game's last animation plays. */
export class ResultDelay {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #endedAt = -Infinity;

  constructor(
    private readonly animating: () => boolean,
    private readonly done: () => void,
  ) {}

  get running(): boolean {
    return this.#timer !== undefined;
  }

  /** Milliseconds since the run ended. Infinite for one that was loaded already finished. */
  get sinceEnd(): number {
    return performance.now() - this.#endedAt;
  }

  /** Without a `length` in milliseconds, it lasts while the picture moves. */
  begin(length?: number): void {
    this.#endedAt = performance.now();
    this.#wait(0, length);
  }

  reset(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#endedAt = -Infinity;
  }

  #wait(waited: number, length?: number): void {
    const over = waited >= (length ?? (this.animating() ? LONGEST : SHORTEST));
    this.#timer = over ? undefined : setTimeout(() => this.#wait(waited + STEP, length), STEP);
    if (over) this.done();
  }
}
