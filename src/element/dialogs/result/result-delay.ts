import type { EndScreen } from '../../presentation.ts';

// In milliseconds.
const SHORTEST = 800;
const LONGEST = 3000;
const STEP = 200;
/** A player who has not tapped for this long has noticed that the run is over. */
const PAUSE_IN_TAPPING = 600;

/** Holds the result back while the game's last animation plays, and shields it from taps that were meant for the game. */
export class ResultDelay {
  phase: 'hidden' | 'shielded' | 'open' = 'open';
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sinceTap = 0;

  constructor(
    private readonly animating: () => boolean,
    private readonly changed: () => void,
  ) {}

  begin(endScreen?: EndScreen): void {
    this.reset();
    this.phase = 'hidden';
    this.#sinceTap = 0;
    this.#wait(0, endScreen);
  }

  noteTap(): void {
    this.#sinceTap = 0;
  }

  reset(): void {
    clearTimeout(this.#timer);
    this.phase = 'open';
  }

  #wait(waited: number, endScreen?: EndScreen): void {
    const before = this.phase;
    const delay = endScreen?.delay ?? (this.animating() ? LONGEST : SHORTEST);
    const takesTaps = waited >= (endScreen?.retryAfter ?? 0) && this.#sinceTap >= PAUSE_IN_TAPPING;
    if (before !== 'hidden' || waited >= delay) this.phase = takesTaps ? 'open' : 'shielded';
    if (this.phase !== before) this.changed();
    if (this.phase === 'open') return;
    this.#timer = setTimeout(() => {
      this.#sinceTap += STEP;
      this.#wait(waited + STEP, endScreen);
    }, STEP);
  }
}
