import { TICKS_PER_SECOND } from '../../core/game.ts';
import { clamp } from '../../core/maths.ts';

export interface LoopCallbacks {
  /** Whose frames to draw in. */
  window(): Window;
  advance(ticks: number): void;
  /** Returns true to have another frame. */
  draw(delta: number, interpolation: number): boolean;
}

/** Stopped; a tick every 60th of a second; or a clock that runs without frames, for turn-based play. */
export type Pace = 'still' | 'ticking' | 'clock';

/** After a stall the game goes on from where it was, rather than catching up in a burst. */
const LONGEST_FRAME = 0.1;

/** Runs the rules at a fixed rate whatever the display's, and draws only when something changes. */
export class GameLoop {
  /** How many seconds of the game pass in a real one. */
  speed = 1;
  /** The time of the display frame in which it last ran. */
  frameTime: number | undefined;
  #pace: Pace = 'still';
  #request = 0;
  #window: Window | undefined;
  #lastFrame: number | undefined;
  /** Ticks that are due but not yet whole. */
  #pendingTicks = 0;
  #clock: ReturnType<typeof setInterval> | undefined;
  #clockRead = 0;

  constructor(private readonly callbacks: LoopCallbacks) {}

  setPace(pace: Pace): void {
    if (pace === this.#pace) return;
    this.#pace = pace;
    clearInterval(this.#clock);
    this.#clockRead = performance.now();
    if (pace === 'clock') this.#clock = setInterval(() => this.readClock(), 250);
  }

  /** Brings a turn-based game's time up to date, as before a move. */
  readClock(): void {
    if (this.#pace !== 'clock') return;
    const now = performance.now();
    // A longer gap than the interval explains means that the device slept.
    const seconds = Math.min((now - this.#clockRead) / 1000, 2);
    this.#clockRead = now;
    this.#elapse(seconds);
  }

  requestFrame(): void {
    this.#request ||= (this.#window = this.callbacks.window()).requestAnimationFrame(this.#frame);
  }

  cancelFrame(): void {
    this.#window?.cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#lastFrame = undefined;
  }

  readonly #frame = (now: number): void => {
    const delta = clamp((now - (this.#lastFrame ?? now)) / 1000, 0, LONGEST_FRAME) * this.speed;
    this.#request = 0;
    this.#lastFrame = this.frameTime = now;
    if (this.#pace === 'ticking') this.#elapse(delta);
    const animating = this.callbacks.draw(delta, this.#pace === 'ticking' ? this.#pendingTicks : 1);
    if (animating || this.#pace === 'ticking') this.requestFrame();
    else if (!this.#request) this.#lastFrame = undefined;
  };

  #elapse(seconds: number): void {
    this.#pendingTicks += seconds * TICKS_PER_SECOND;
    const ticks = Math.floor(this.#pendingTicks);
    this.#pendingTicks -= ticks;
    if (ticks > 0) this.callbacks.advance(ticks);
  }
}
