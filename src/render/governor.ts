/** Shares of the display's pixel ratio. Each has half the pixels of the one before. */
const SHARES = [1, 0.71, 0.5, 0.35, 0.25];
const WINDOW_FRAMES = 24;
/** Seconds a frame. */
const SLOW = 1 / 45;
/** Two paces differ only when one is under this share of the other. */
const CLEARLY = 0.87;
const FIRST_PATIENCE = 25;

/** Chooses a pixel ratio that the device can keep up with. Each change costs a canvas resize, so they are rare. */
export class Governor {
  readonly #frames = new Float32Array(WINDOW_FRAMES);
  #count = 0;
  #step = 0;
  /** The pace before the latest drop, until that drop has been judged. */
  #before = 0;
  /** A pace that fewer pixels did not improve: the display's own, or the processor's. */
  #accepted = 0;
  #smoothWindows = 0;
  #patience = FIRST_PATIENCE;

  ratio(displayRatio: number): number {
    return Math.max(1, displayRatio * SHARES[this.#step]);
  }

  /** Takes the seconds between two consecutive frames of play. */
  record(seconds: number, displayRatio: number): void {
    this.#frames[this.#count++] = seconds;
    if (this.#count < WINDOW_FRAMES) return;
    this.#count = 0;
    this.#judge(this.#pace(), displayRatio);
  }

  /** The mean without the slowest quarter, so that a hitch counts for nothing. */
  #pace(): number {
    const usual = this.#frames.sort().subarray(0, WINDOW_FRAMES * 0.75);
    return usual.reduce((sum, seconds) => sum + seconds) / usual.length;
  }

  #judge(pace: number, displayRatio: number): void {
    const before = this.#before;
    this.#before = 0;
    if (before && pace > before * CLEARLY) {
      this.#accepted = before;
      this.#step--;
    } else if (pace > SLOW && pace * CLEARLY > this.#accepted) {
      this.#smoothWindows = 0;
      if (this.ratio(displayRatio) === 1 || this.#step === SHARES.length - 1) return;
      this.#before = pace;
      this.#step++;
    } else if (this.#step && pace <= SLOW && ++this.#smoothWindows >= this.#patience) {
      // The load may have passed. If it has not, the next try comes much later.
      this.#smoothWindows = 0;
      this.#patience *= 4;
      this.#step--;
    }
  }
}
