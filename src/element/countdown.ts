const COUNTS = 3;
const TICKS_A_COUNT = 30;

/** Holds time still for a moment when play resumes. Moves are taken meanwhile, so a player can be ready. */
export class Countdown {
  /** Negative once time passes again. */
  #ticksLeft = -1;

  /** `tell` hears 3, 2, 1, and 0 as time starts. */
  constructor(private readonly tell: (count: number) => void) {}

  get running(): boolean {
    return this.#ticksLeft >= 0;
  }

  /** From 3 down to 0, with the fraction. */
  get left(): number {
    return Math.max(0, this.#ticksLeft / TICKS_A_COUNT);
  }

  /** Begins again if `wanted`, and otherwise stops. */
  reset(wanted: boolean): void {
    this.#ticksLeft = wanted ? COUNTS * TICKS_A_COUNT : -1;
  }

  /** Takes the ticks that are due, and returns those that are left for the game. */
  spend(ticks: number): number {
    if (!this.running) return ticks;
    const before = this.left === COUNTS ? undefined : Math.ceil(this.left);
    this.#ticksLeft -= ticks;
    const spare = Math.max(0, -this.#ticksLeft);
    const count = Math.ceil(this.left);
    if (count !== before) this.tell(count);
    return spare;
  }
}
